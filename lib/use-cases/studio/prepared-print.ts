import { getDb } from "@/db/client";
import type { PhotoRow } from "@/db/schema";
import { fileStem } from "@/lib/domain/photos/file-names";
import { framingOf } from "@/lib/domain/studio/adjustments";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { preparePrint } from "@/lib/imaging/rebuild/prepare-print";
import { readStored } from "@/lib/providers/storage";
import { fileOf, JPEG, type ServedFile } from "@/lib/use-cases/files/served-file";
import { originalKey } from "@/lib/use-cases/files/storage-keys";
import { findLatestVersion } from "@/lib/use-cases/results/make/read-recipe";
import { findAiResult } from "./find-finished-photo";

/** As she has cropped and turned it. */
export async function readPreparedPrint(photo: PhotoRow): Promise<Uint8Array> {
  const edits = (await findLatestVersion(await getDb(), photo)).edits ?? NO_EDITS;
  const isNegative = edits.isNegative ?? photo.report?.colour.wasNegative ?? false;
  return preparePrint(
    await readStored(originalKey(photo.id, "web.jpg")),
    framingOf(edits),
    isNegative,
  );
}

export async function getPreparedPrint(userId: string, id: string): Promise<ServedFile> {
  const db = await getDb();
  const photo = await findAiResult(db, userId, id);
  return {
    fileName: `${fileStem(photo.originalFileName)}_to_rebuild.jpg`,
    contentType: JPEG,
    tag: `prepared-${id}-${(await findLatestVersion(db, photo)).version}`,
    open: async () => fileOf(await readPreparedPrint(photo)),
  };
}
