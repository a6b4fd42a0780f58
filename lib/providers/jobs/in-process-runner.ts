import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@/lib/domain/time";
import { logError } from "@/lib/runtime/log";
import { finishBeforeExit, stopping } from "@/lib/runtime/stopping";
import { TurnQueue } from "@/lib/runtime/turn-queue";
import type { JobDefinition, JobName, JobRequest } from "./job";

/** Runs jobs in this process. It keeps nothing: the sweep finds interrupted work in the database. */
export class InProcessRunner {
  private readonly queues = new Map<JobName, { job: JobDefinition; turns: TurnQueue }>();
  /** The jobs that are waiting or running, and whether each was asked for again meanwhile. */
  private readonly active = new Map<string, { isWanted: boolean }>();

  /** Until each ends: the heavy jobs that are waiting or running, which a guest's job lets go first. */
  private readonly heavyWork = new Set<Promise<void>>();
  private readonly guestTurns = new TurnQueue(1);
  private readonly waitingGuestJobs = new Set<string>();

  constructor(private readonly firstRetryDelay = SECOND) {}

  register(jobs: readonly JobDefinition[]): void {
    for (const job of jobs)
      this.queues.set(job.name, { job, turns: new TurnQueue(job.concurrency) });
  }

  send(request: JobRequest): void {
    void (request.isForGuest ? this.startWhenIdle(request) : this.start(request));
  }

  /** It is not active while it waits, so it can be sent again as a customer's when she signs in. */
  private async startWhenIdle(request: JobRequest): Promise<void> {
    const key = `${request.name}:${request.id}`;
    if (this.waitingGuestJobs.has(key)) return;
    this.waitingGuestJobs.add(key);
    await this.guestTurns.run(request.queueKey ?? request.id, async () => {
      while (this.heavyWork.size > 0) await Promise.all(this.heavyWork);
      this.waitingGuestJobs.delete(key);
      await this.start(request);
    });
  }

  private async start({ name, id, queueKey = id }: JobRequest): Promise<void> {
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
    const work = queue.turns.run(queueKey, async () => {
      while (state.isWanted && !stopping.aborted) {
        state.isWanted = false;
        await this.run(queue.job, id);
      }
      this.active.delete(key);
    });
    if (queue.job.isHeavy) this.heavyWork.add(work);
    await work.finally(() => this.heavyWork.delete(work));
  }

  private async run(job: JobDefinition, id: string): Promise<void> {
    try {
      for (const step of job.steps) await this.withRetries(job.retries, () => step.run(id));
    } catch (error) {
      // The job was interrupted, not failed, and the next start takes it up.
      if (stopping.aborted) return;
      logError("A job failed", error, { job: job.name, id });
      await job.onFailure?.(id).catch((handlerError: unknown) => {
        logError("A job's failure handler failed", handlerError, { job: job.name, id });
      });
    }
  }

  private async withRetries(retries: number, attempt: () => Promise<void>): Promise<void> {
    for (let failures = 0; ; failures++) {
      stopping.throwIfAborted();
      try {
        return await finishBeforeExit(attempt());
      } catch (error) {
        if (failures >= retries) throw error;
        await sleep(this.firstRetryDelay * 2 ** failures);
      }
    }
  }
}
