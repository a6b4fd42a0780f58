import { setTimeout as sleep } from "node:timers/promises";
import { ShopError } from "@/lib/domain/errors";
import { fromNow, MINUTE, SECOND } from "@/lib/domain/time";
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
  const deadline = fromNow(LONGEST_WAIT);
  while (new Date() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(POLL_INTERVAL, undefined, { signal: stopping });
  }
  throw new ShopError("not_ready", tooSlow, { retryAfterSeconds: 10 });
}

export function jobIdOf({ id, version }: ResultVersion): string {
  return `${id}/${version}`;
}

export function versionOfJob(jobId: string): ResultVersion {
  const [id, version] = jobId.split("/");
  return { id, version: Number(version) };
}
