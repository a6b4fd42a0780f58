import type { PhotoRow } from "@/db/schema";
import { resultSizesOf } from "@/lib/domain/results/sizes";
import { hashRenderingModels } from "@/lib/imaging/engine/model-file";
import type { RenderedFile } from "@/lib/imaging/render/file-writer";
import { inThread, type TaskOptions } from "@/lib/imaging/threads/in-thread";
import { getStorage } from "@/lib/providers/storage";
import { damageMapKey } from "@/lib/use-cases/files/storage-keys";
import { readSource } from "@/lib/use-cases/photos/read-source";
import { reserveVersion, showVersion } from "@/lib/use-cases/results/records/result-versions";
import { inCustomerTransaction, type Transaction } from "@/lib/use-cases/transaction";
import { storeGroundwork } from "./groundwork";
import { carryTouchUpOver } from "./save-edits";
import { PREVIEW_FORMATS, storePreviews } from "./store-previews";

interface Hooks extends Pick<TaskOptions, "onProgress"> {
  /** Asked under the customer's lock. Says whether the result is to be shown. */
  accept(tx: Transaction): Promise<boolean>;
}

/** Stores only previews, and what the full sizes will be made from. Most photos are never bought. */
export async function makeFirstResult(
  photo: PhotoRow,
  { accept, onProgress }: Hooks,
): Promise<void> {
  const files: RenderedFile[] = [];
  const { report, groundwork, damageMap } = await inThread(
    "job",
    "restoreSource",
    {
      source: await readSource(photo),
      quality: "preview",
      formats: PREVIEW_FORMATS,
      addsColour: true,
    },
    { onProgress, onFile: (file) => void files.push(file) },
  );
  const made = await reserveVersion(photo, await hashRenderingModels());
  if (!made) return;
  const restored = { ...photo, version: made.version, report };
  await Promise.all([
    storePreviews(restored, made, files),
    storeGroundwork(restored, groundwork!),
    getStorage().put(damageMapKey(restored), damageMap),
  ]);

  const resultSizes = resultSizesOf(
    restored,
    files.flatMap(({ options }) => options),
  );
  await inCustomerTransaction(photo.userId, async (tx) => {
    if (!(await accept(tx))) return;
    await showVersion(tx.db, restored, { resultSizes, report });
    if (photo.version > 0) await carryTouchUpOver(tx, restored, photo.version);
  });
}
