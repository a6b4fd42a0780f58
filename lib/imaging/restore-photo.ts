import type { OnProgress } from "@/lib/imaging/engine/progress";
import type { OutputFormat } from "@/lib/imaging/render/encode-options";
import type { RestoredPhoto, RestoreRequest } from "@/lib/imaging/render/restore-source";
import { inThread } from "@/lib/imaging/threads/in-thread";
import type { PhotoSource } from "./source";

/**
 * Restores one upload, or a cut of it, in a worker thread; calls wait their turn.
 * Rejects with a PhotoRefusal when the file is at fault.
 */
export function restorePhoto<F extends OutputFormat>(
  upload: Uint8Array | PhotoSource,
  { onProgress, ...request }: Omit<RestoreRequest<F>, "source"> & { onProgress?: OnProgress },
): Promise<RestoredPhoto<F>> {
  const source = "file" in upload ? upload : { file: upload };
  return inThread("job", "restoreSource", { source, ...request }, { onProgress });
}
