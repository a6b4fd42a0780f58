import type { JobStatus } from "@/lib/domain/replies/photos";
import { sum } from "@/lib/domain/numbers";
import { hasUsableResult, type PhotoStatus } from "./photos";

export const STATUS_EVENT = "job_status_update";
export const PROGRESS_EVENT = "job_progress_update";
export const MAX_WATCHED_JOBS = 100;

export type BatchPhase = "queued" | "working" | "completed" | "failed";

/** A batch counts as failed only when nothing in it is still under way. */
export function batchPhase(jobs: readonly Pick<JobStatus, "status">[]): BatchPhase {
  const has = (status: PhotoStatus): boolean => jobs.some((job) => job.status === status);
  if (has("processing")) return "working";
  if (has("uploaded")) return "queued";
  return has("error") ? "failed" : "completed";
}

/** A finished photo waits for no other. */
export function canShowResults(batch: readonly Parameters<typeof hasUsableResult>[0][]): boolean {
  return batch.some(hasUsableResult);
}

export function overallProgress(jobs: readonly Pick<JobStatus, "progress">[]): number {
  if (jobs.length === 0) return 0;
  return Math.round(sum(jobs.map((job) => job.progress)) / jobs.length);
}
