import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { SECOND } from "@/lib/domain/time";
import { logError } from "@/lib/runtime/log";
import type { JobDefinition, JobName, JobRequest } from "./job";

/** Runs jobs in this process. It keeps nothing: the sweep finds interrupted work in the database. */
export class InProcessRunner {
  private readonly queues = new Map<JobName, { job: JobDefinition; limit: LimitFunction }>();
  /** The jobs that are waiting or running, and whether each was asked for again meanwhile. */
  private readonly active = new Map<string, { isWanted: boolean }>();

  constructor(private readonly firstRetryDelay = SECOND) {}

  register(jobs: readonly JobDefinition[]): void {
    for (const job of jobs) this.queues.set(job.name, { job, limit: pLimit(job.concurrency) });
  }

  send({ name, id }: JobRequest): void {
    const queue = this.queues.get(name);
    // A script registers no jobs. The server's next sweep picks up what it leaves.
    if (!queue) return;

    const key = `${name}:${id}`;
    const existing = this.active.get(key);
    if (existing) {
      existing.isWanted = true;
      return;
    }

    const state = { isWanted: true };
    this.active.set(key, state);
    void queue.limit(async () => {
      while (state.isWanted) {
        state.isWanted = false;
        await this.run(queue.job, id);
      }
      this.active.delete(key);
    });
  }

  private async run(job: JobDefinition, id: string): Promise<void> {
    try {
      for (const step of job.steps) await this.withRetries(job.retries, () => step.run(id));
    } catch (error) {
      logError("A job failed", error, { job: job.name, id });
      await job.onFailure?.(id).catch((handlerError: unknown) => {
        logError("A job's failure handler failed", handlerError, { job: job.name, id });
      });
    }
  }

  private async withRetries(retries: number, attempt: () => Promise<void>): Promise<void> {
    for (let failures = 0; ; failures++) {
      try {
        return await attempt();
      } catch (error) {
        if (failures >= retries) throw error;
        await sleep(this.firstRetryDelay * 2 ** failures);
      }
    }
  }
}
