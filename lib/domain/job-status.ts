import { sum } from "./numbers";
import { isUnfinished, type Restoration, type RestorationStatus } from "./restorations";

export const STATUS_EVENT = "job_status_update";
export const PROGRESS_EVENT = "job_progress_update";
export const MAX_WATCHED_JOBS = 100;

export interface JobStatus {
  jobId: string;
  status: RestorationStatus;
  progress: number;
  error: string | null;
}

export type BatchPhase = "queued" | "working" | "completed" | "failed";

/** A batch counts as failed only when nothing in it is still under way. */
export function batchPhase(jobs: readonly Pick<JobStatus, "status">[]): BatchPhase {
  const has = (status: RestorationStatus): boolean => jobs.some((job) => job.status === status);
  if (has("processing")) return "working";
  if (has("uploaded")) return "queued";
  return has("error") ? "failed" : "completed";
}

/** Results wait for the AI, which takes minutes, but not for a failed photo or for an artist. */
export function canShowResults(batch: readonly Pick<Restoration, "status" | "mode">[]): boolean {
  const isAiAtWork = batch.some(({ mode, status }) => mode === "ai" && isUnfinished(status));
  return !isAiAtWork && batch.some(({ status }) => status === "completed");
}

export function overallProgress(jobs: readonly Pick<JobStatus, "progress">[]): number {
  if (jobs.length === 0) return 0;
  return Math.round(sum(jobs.map((job) => job.progress)) / jobs.length);
}
