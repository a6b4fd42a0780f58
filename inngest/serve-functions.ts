import type { Inngest, InngestFunction } from "inngest";
import { serve } from "inngest/next";
import {
  CANCEL_EVENT,
  eventNameOf,
  getInngest,
  type JobDefinition,
  rethrowForInngest,
} from "@/lib/providers/jobs";
import { runSweepTask, SWEEP_TASKS } from "@/lib/use-cases/sweep/sweep";
import { JOBS } from "./jobs";

function toFunction(inngest: Inngest, job: JobDefinition): InngestFunction.Like {
  const { onFailure } = job;
  return inngest.createFunction(
    {
      id: job.name,
      triggers: [{ event: eventNameOf(job.name) }],
      retries: job.retries,
      concurrency: { limit: job.concurrency, key: "event.data.queueKey" },
      // The sweep sends an event again when it cannot tell a lost job from a waiting one.
      singleton: { key: "event.data.id", mode: "skip" },
      cancelOn: [{ event: CANCEL_EVENT, if: "async.data.id == event.data.id" }],
      onFailure:
        onFailure && (({ event }) => onFailure(event.data.event.data.id).catch(rethrowForInngest)),
    },
    async ({ event, step }) => {
      for (const { name, run } of job.steps)
        await step.run(name, () => run(event.data.id).catch(rethrowForInngest));
    },
  );
}

function sweepFunction(inngest: Inngest): InngestFunction.Like {
  return inngest.createFunction(
    { id: "sweep", triggers: [{ cron: "*/5 * * * *" }], retries: 0 },
    async ({ step }) => {
      for (const task of Object.keys(SWEEP_TASKS))
        await step.run(task, () => runSweepTask(task, { isRestart: false }));
    },
  );
}

/** Null while the in-process runner does the jobs. */
export function serveFunctions(): ReturnType<typeof serve> | null {
  const client = getInngest();
  if (!client) return null;
  return serve({
    client,
    functions: [...JOBS.map((job) => toFunction(client, job)), sweepFunction(client)],
  });
}
