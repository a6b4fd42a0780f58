import type { Inngest, InngestFunction } from "inngest";
import { serve } from "inngest/next";
import {
  CANCEL_EVENT,
  eventNameOf,
  getInngest,
  isNoTurnYet,
  type JobDefinition,
  rethrowForInngest,
} from "@/lib/providers/jobs";
import { sweep } from "@/lib/use-cases/sweep/sweep";
import { JOBS } from "./jobs";

const NO_TURN_YET = "no-turn-yet";

/** Waiting for a busy server is no failure, so it uses up no retry. */
function outcomeOf(work: Promise<void>): Promise<string> {
  return work.then(
    () => "done",
    (error: unknown) => (isNoTurnYet(error) ? NO_TURN_YET : rethrowForInngest(error)),
  );
}

function toFunction(inngest: Inngest, job: JobDefinition): InngestFunction.Like {
  const { onFailure } = job;
  return inngest.createFunction(
    {
      id: job.name,
      triggers: [{ event: eventNameOf(job.name) }],
      retries: job.retries,
      // Not a singleton, which drops an event that comes during a run, such as a print's cancellation.
      concurrency: { limit: 1, key: "event.data.queueKey" },
      // In seconds, and the most that Inngest allows.
      priority: { run: "event.data.isAwaited == true ? 600 : 0" },
      cancelOn: [{ event: CANCEL_EVENT, if: "async.data.id == event.data.id" }],
      onFailure:
        onFailure && (({ event }) => onFailure(event.data.event.data.id).catch(rethrowForInngest)),
    },
    async ({ event, step }) => {
      for (const { name, run } of job.steps) {
        for (let round = 1; ; round++) {
          const stepId = round === 1 ? name : `${name}-${round}`;
          const outcome = await step.run(stepId, () => outcomeOf(run(event.data.id)));
          if (outcome !== NO_TURN_YET) break;
        }
      }
    },
  );
}

/** It has no steps, since Inngest counts each one towards the plan's monthly executions. */
function sweepFunction(inngest: Inngest): InngestFunction.Like {
  return inngest.createFunction(
    { id: "sweep", triggers: [{ cron: "*/5 * * * *" }], retries: 0 },
    () => sweep({ isRestart: false }),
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
