import { messageOf } from "@/lib/domain/errors";
import type { ManyOutcome } from "@/lib/domain/replies/many";
import { MINUTE } from "@/lib/domain/time";

/** Few enough to show progress, and to end well within a serverless request's time. */
const PART_SIZE = 20;
const PART_TIMEOUT = 5 * MINUTE;

export type SendPart = (request: { ids: string[]; timeout: number }) => Promise<ManyOutcome>;

/** If a request fails, its error says how far the work got. Sending all again is safe. */
export async function sendInParts(
  ids: string[],
  send: SendPart,
  onProgress: (count: number) => void,
): Promise<ManyOutcome> {
  const whole: ManyOutcome = { done: [], refused: [] };
  for (let start = 0; start < ids.length; start += PART_SIZE) {
    onProgress(start);
    const part = ids.slice(start, start + PART_SIZE);
    const { done, refused } = await send({ ids: part, timeout: PART_TIMEOUT }).catch(
      (error: unknown) => {
        if (whole.done.length === 0) throw error;
        throw new Error(
          `We stopped after ${whole.done.length} of ${ids.length}. ${messageOf(error)}`,
        );
      },
    );
    whole.done.push(...done);
    whole.refused.push(...refused);
  }
  return whole;
}
