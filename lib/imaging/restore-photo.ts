import { singleton } from "@/lib/runtime/singleton";
import { checkModelRuntime } from "./model-runtime";
import { bundlePath, TaskThread } from "./threads/task-thread";
import type { OutputFormat, RestoredPhoto, RestoreRequest } from "./worker/messages";

export type { OutputFormat, RestoredPhoto } from "./worker/messages";

/**
 * Restores one upload in a worker thread; calls wait their turn.
 * Rejects with a PhotoRefusal when the file is at fault.
 */
export async function restorePhoto<F extends OutputFormat>(
  upload: Uint8Array,
  options: { formats: readonly F[]; onProgress?: (fraction: number) => void },
): Promise<RestoredPhoto<F>> {
  await checkModelRuntime();
  // One per process, since two engines at work would double the memory.
  const thread = singleton("engine-thread", () => new TaskThread(bundlePath("restore-worker.mjs")));
  const request: RestoreRequest<F> = { upload, formats: options.formats };
  return thread.run(request, options.onProgress);
}
