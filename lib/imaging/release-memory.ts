import { setImmediate as nextTurn } from "node:timers/promises";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import sharp from "sharp";
import { lastingBytes } from "@/lib/runtime/lasting-memory";
import { logError } from "@/lib/runtime/log";

const MEGABYTE = 2 ** 20;
/** Below these, of this thread's buffers and of the whole process, it is not worth the pause. */
const WORTHWHILE = { collecting: 200 * MEGABYTE, trimming: 1100 * MEGABYTE };

/** Beyond this many pixels, a photo's pictures take most of a server's memory. */
export const HUGE_AREA = 20_000_000;

let collectGarbage: (() => void) | undefined;
let trimHeap: ((spare: number) => number) | undefined;

/** V8 is in no hurry over buffers, and an idle thread keeps them for minutes. */
export async function collect(): Promise<void> {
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

/** glibc keeps what the models have freed, which is hundreds of megabytes, until it is asked. */
async function trim(): Promise<void> {
  const { default: koffi } = await import("koffi");
  trimHeap ??= koffi.load("libc.so.6").func("int malloc_trim(size_t spare)");
  trimHeap(0);
}

/** Hands back the memory that this thread is done with: at 80 megapixels, what the next step needs. */
export async function releaseMemory(): Promise<void> {
  const holdsMuch = getHeapStatistics().external_memory - lastingBytes() > WORTHWHILE.collecting;
  if (holdsMuch) await collect();
  if (
    process.platform === "linux" &&
    (holdsMuch || process.memoryUsage.rss() > WORTHWHILE.trimming)
  )
    await trim().catch((error: unknown) =>
      logError("Freed memory could not be handed back", error),
    );
}
