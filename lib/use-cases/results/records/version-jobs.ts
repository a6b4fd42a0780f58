import { setTimeout as sleep } from "node:timers/promises";
import { ShopError } from "@/lib/domain/errors";
import { fromNow, MINUTE, SECOND } from "@/lib/domain/time";
import { currentPatience } from "@/lib/runtime/patience";
import { stopping } from "@/lib/runtime/stopping";
import type { ResultVersion } from "@/lib/use-cases/files/storage-keys";

/** Less than the 300 seconds that a serverless function may run. */
const LONGEST_WAIT = 4 * MINUTE;
const POLL_INTERVAL = SECOND / 4;

/** Asks until a job has given an answer. */
export async function awaitJob<Answer>(
  ask: () => Promise<Answer | undefined>,
  tooSlow: string,
): Promise<Answer> {
  const { endsAt = fromNow(LONGEST_WAIT) } = currentPatience();
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (new Date() >= endsAt) throw new ShopError("not_ready", tooSlow, { retryAfterSeconds: 2 });
    await sleep(POLL_INTERVAL, undefined, { signal: stopping });
  }
}

export function jobIdOf({ id, version }: ResultVersion): string {
  return `${id}/${version}`;
}

export function versionOfJob(jobId: string): ResultVersion {
  const [id, version] = jobId.split("/");
  return { id, version: Number(version) };
}
