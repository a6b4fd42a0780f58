import path from "node:path";
import type { OutputFormat, RestoredPhoto } from "./worker/messages";
import { RestoreWorker } from "./worker/restore-worker";

export type { OptionName, OutputFormat, RestoredPhoto } from "./worker/messages";

// Next loads a module more than once, and two engines at work would double the memory.
const shared = globalThis as { heirloomRestoreWorker?: RestoreWorker };

/**
 * Restores one upload in a worker thread; calls wait their turn.
 * Rejects with a PhotoRefusal when the file is at fault.
 */
export function restorePhoto<F extends OutputFormat>(
  upload: Uint8Array,
  options: { formats: readonly F[]; onProgress?: (fraction: number) => void },
): Promise<RestoredPhoto<F>> {
  shared.heirloomRestoreWorker ??= new RestoreWorker(
    path.join(/* turbopackIgnore: true */ process.cwd(), "dist", "restore-worker.mjs"),
  );
  return shared.heirloomRestoreWorker.run({ upload, formats: options.formats }, options.onProgress);
}
