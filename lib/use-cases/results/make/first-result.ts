import { and, eq } from "drizzle-orm";
import { type PhotoRow, photos } from "@/db/schema";
import { PHOTO_MOVES } from "@/lib/domain/photos/photo-moves";
import { resultSizesOf } from "@/lib/domain/results/sizes";
import { getHubSettings } from "@/lib/env/hub-settings";
import { hashRenderingModels } from "@/lib/imaging/engine/model-file";
import type { OnProgress } from "@/lib/imaging/engine/progress";
import type { RenderedFile } from "@/lib/imaging/render/file-writer";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { movePhotos } from "@/lib/use-cases/photos/move-photos";
import { readSource } from "@/lib/use-cases/photos/read-source";
import { reserveVersion, showVersion } from "@/lib/use-cases/results/records/result-versions";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { storeGroundwork } from "./groundwork";
import { carryTouchUpOver } from "./save-edits";
import { PREVIEW_FORMATS, storePreviews } from "./store-previews";

/** Stores only previews, and what the full sizes will be made from. Most photos are never bought. */
export async function makeFirstResult(photo: PhotoRow, onProgress: OnProgress): Promise<void> {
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
  if (getHubSettings() && !report.usedDinov2) throw new Error("The engine could not open DINOv2.");
  const made = await reserveVersion(photo, { models: await hashRenderingModels() });
  if (!made) return;
  const restored = { ...photo, version: made.version, report };
  await Promise.all([
    storePreviews(restored, made, files, damageMap),
    storeGroundwork(restored, groundwork!),
  ]);

  const resultSizes = resultSizesOf(
    restored,
    files.flatMap(({ options }) => options),
  );
  await inCustomerTransaction(photo.userId, async (tx) => {
    const isUnchanged = and(eq(photos.id, photo.id), eq(photos.version, photo.version))!;
    const [completed] = await movePhotos(tx.db, PHOTO_MOVES.engineFinishes, isUnchanged);
    if (!completed) return;
    await showVersion(tx.db, restored, { resultSizes, report });
    if (photo.version > 0) await carryTouchUpOver(tx, restored, photo.version);
  });
}
