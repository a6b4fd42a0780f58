import path from "node:path";
import { singleton } from "@/lib/runtime/singleton";
import type { OutputFormat, RestoredPhoto } from "./worker/messages";
import { RestoreWorker } from "./worker/restore-worker";

export type { OutputFormat, RestoredPhoto } from "./worker/messages";

/** One per process, since two engines at work would double the memory. */
function getWorker(): RestoreWorker {
  const script = path.join(/* turbopackIgnore: true */ process.cwd(), "dist", "restore-worker.mjs");
  return singleton("restore-worker", () => new RestoreWorker(script));
}

/**
 * Restores one upload in a worker thread; calls wait their turn.
 * Rejects with a PhotoRefusal when the file is at fault.
 */
export function restorePhoto<F extends OutputFormat>(
  upload: Uint8Array,
  options: { formats: readonly F[]; onProgress?: (fraction: number) => void },
): Promise<RestoredPhoto<F>> {
  return getWorker().run({ upload, formats: options.formats }, options.onProgress);
}
