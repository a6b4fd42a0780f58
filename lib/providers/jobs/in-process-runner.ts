import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@/lib/domain/time";
import { logError } from "@/lib/runtime/log";
import { finishBeforeExit, stopping } from "@/lib/runtime/stopping";
import { TurnQueue } from "@/lib/runtime/turn-queue";
import type { JobDefinition, JobName, JobRequest } from "./job";

interface ActiveJob {
  id: string;
  queueKey: string;
  isAwaited: boolean;
  /** It has been asked for since it last began. */
  isWanted: boolean;
}

interface JobQueue {
  job: JobDefinition;
  turns: TurnQueue;
  /** In the order of their arrival. */
  waiting: Set<ActiveJob>;
}

/** Runs jobs in this process. It keeps nothing: the sweep finds interrupted work in the database. */
export class InProcessRunner {
  private readonly queues = new Map<JobName, JobQueue>();
  /** The jobs that are waiting or running. */
  private readonly active = new Map<string, ActiveJob>();

  /** Until each ends: the heavy jobs that are waiting or running, which a guest's job lets go first. */
  private readonly heavyWork = new Set<Promise<void>>();
  private readonly guestTurns = new TurnQueue(1);
  private readonly waitingGuestJobs = new Set<string>();

  constructor(private readonly firstRetryDelay = SECOND) {}

  register(jobs: readonly JobDefinition[]): void {
    for (const job of jobs)
      this.queues.set(job.name, { job, turns: new TurnQueue(job.concurrency), waiting: new Set() });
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

  private async start({ name, id, queueKey = id, isAwaited = false }: JobRequest): Promise<void> {
    const queue = this.queues.get(name);
    // A script registers no jobs. The server's next sweep picks up what it leaves.
    if (!queue) return;

    const key = `${name}:${id}`;
    const existing = this.active.get(key);
    if (existing) {
      existing.isWanted = true;
      existing.isAwaited ||= isAwaited;
      return;
    }

    const state = { id, queueKey, isAwaited, isWanted: true };
    this.active.set(key, state);
    queue.waiting.add(state);
    const work = queue.turns.run(queueKey, () => this.takeTurn(queue, queueKey));
    if (queue.job.isHeavy) this.heavyWork.add(work);
    await work.finally(() => this.heavyWork.delete(work));
  }

  /** Each job earns its key one turn. Which of the key's jobs uses it is decided only now. */
  private async takeTurn({ job, waiting }: JobQueue, queueKey: string): Promise<void> {
    const own = [...waiting].filter((other) => other.queueKey === queueKey);
    const next = own.find(({ isAwaited }) => isAwaited) ?? own[0];
    waiting.delete(next);
    while (next.isWanted && !stopping.aborted) {
      next.isWanted = false;
      await this.run(job, next.id);
    }
    this.active.delete(`${job.name}:${next.id}`);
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
