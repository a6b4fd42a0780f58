import { setImmediate as nextTurn } from "node:timers/promises";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import sharp from "sharp";

/** Below this a collection is not worth its pause. */
const WORTHWHILE_BYTES = 128 * 1024 * 1024;

let collectGarbage: (() => void) | undefined;

/**
 * Frees the pictures that this thread is done with. V8 is in no hurry over buffers, and an idle
 * thread keeps them for minutes: at 80 megapixels, enough to take the next step past 2 GB.
 */
export async function releaseMemory(): Promise<void> {
  if (getHeapStatistics().external_memory < WORTHWHILE_BYTES) return;
  // No picture is processed twice, so libvips' cache only holds on to them.
  sharp.cache(false);
  // A serverless host gives no way to pass Node this flag.
  setFlagsFromString("--expose-gc");
  collectGarbage ??= runInNewContext("gc") as () => void;
  await nextTurn();
  collectGarbage();
  // sharp's buffers are handed back on a later turn.
  await nextTurn();
}
