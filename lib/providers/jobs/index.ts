import { Inngest } from "inngest";
import { getSettings } from "@/lib/env";
import { singleton } from "@/lib/runtime/singleton";
import { InProcessRunner } from "./in-process-runner";
import { INNGEST_LOGGER } from "./inngest-errors";
import type { JobName, JobRequest } from "./job";

export { inHeavyTurn, isNoTurnYet } from "./heavy-turn";
export { rethrowForInngest } from "./inngest-errors";
export type { JobDefinition, JobName, JobRequest } from "./job";

/** Null while the in-process runner does the jobs. */
export function getInngest(): Inngest | null {
  const { inngest } = getSettings();
  // Never dev mode, which would accept unsigned calls.
  return (
    inngest && new Inngest({ id: "heirloom", isDev: false, logger: INNGEST_LOGGER, ...inngest })
  );
}

export function getRunner(): InProcessRunner {
  return singleton("job-runner", () => new InProcessRunner());
}

export function eventNameOf(job: JobName): string {
  return `heirloom/${job}`;
}

export const CANCEL_EVENT = "heirloom/cancel";

/** Frees the job's place in Inngest's queue. In process, it finds its row gone and ends at once. */
export async function cancelJob(id: string): Promise<void> {
  await getInngest()?.send({ name: CANCEL_EVENT, data: { id } });
}

export async function sendJobs(jobs: readonly JobRequest[]): Promise<void> {
  if (jobs.length === 0) return;
  const inngest = getInngest();
  if (!inngest) return jobs.forEach((job) => getRunner().send(job));

  await inngest.send(
    jobs.map(({ name, id, queueKey = id, isForGuest, isAwaited = false }) => ({
      name: eventNameOf(name),
      // All guests share one key, so together they hold one of the plan's concurrent steps.
      data: { id, queueKey: isForGuest ? "guests" : queueKey, isAwaited },
    })),
  );
}
