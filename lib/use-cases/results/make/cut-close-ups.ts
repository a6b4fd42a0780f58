// Most photos are never bought, so their close-ups are cut from pictures that are not kept.
import { and, eq, inArray, isNull, ne, or, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type CloseUpRow, closeUps, type PhotoRow, photos, type VersionRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { ResultOption } from "@/lib/domain/results/options";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { readPicture } from "@/lib/imaging/pixels/own-files";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { cutCloseUp } from "@/lib/imaging/studio/views";
import type { RenderedFile } from "@/lib/imaging/render/file-writer";
import { getStorage, readStored } from "@/lib/providers/storage";
import { removeFilesIfDeleted } from "@/lib/use-cases/files/folder-removals";
import { closeUpPieceKey, type ResultVersion } from "@/lib/use-cases/files/storage-keys";
import { findPhoto } from "@/lib/use-cases/photos/find-photo";
import { countingCrashes, MAX_CRASHES } from "@/lib/use-cases/results/records/crashes";
import { startJobs } from "@/lib/use-cases/transaction";
import { findVersion } from "@/lib/use-cases/results/records/result-versions";
import { awaitJob, jobIdOf, versionOfJob } from "@/lib/use-cases/results/records/version-jobs";
import { renderFullSize } from "./make-full-size";

function isUncut({ id, version }: ResultVersion): SQL | undefined {
  const { restorationId, cutFromVersion } = closeUps;
  return and(eq(restorationId, id), or(isNull(cutFromVersion), ne(cutFromVersion, version)));
}

async function storePieces(photo: PhotoRow, made: VersionRow): Promise<void> {
  const files: RenderedFile[] = [];
  await renderFullSize(photo, made, ["unadjusted"], {
    skipsRebuilt: true,
    onFile: (file) => void files.push(file),
  });
  // Only now, so that a close-up that was added meanwhile needs no rendering of its own.
  const db = await getDb();
  const uncut = await db.select().from(closeUps).where(isUncut(photo));
  for (const { id, box } of uncut) {
    for (const { options, bytes } of files) {
      const piece = await encodePhoto(await cutCloseUp(bytes, box, photo), "jpg");
      for (const option of options)
        await getStorage().put(closeUpPieceKey(photo, id, option), piece);
    }
  }
  const ids = uncut.map(({ id }) => id);
  await db.update(closeUps).set({ cutFromVersion: photo.version }).where(inArray(closeUps.id, ids));
}

export async function failCloseUps(jobId: string): Promise<void> {
  const db = await getDb();
  await db
    .update(closeUps)
    .set({ hasFailed: true })
    .where(isUncut(versionOfJob(jobId)));
}

export async function cutCloseUps(jobId: string): Promise<void> {
  const db = await getDb();
  const result = versionOfJob(jobId);
  const made = await findVersion(db, result);
  const photo = await findPhoto(db, result.id);
  if (!made || photo?.version !== result.version) return;
  if ((await db.$count(closeUps, isUncut(photo))) === 0) return;
  if (photo.engineStarts >= MAX_CRASHES) return failCloseUps(jobId);
  try {
    await countingCrashes(photo.id, () => storePieces(photo, made));
  } finally {
    await removeFilesIfDeleted(photo.id);
  }
}

/** True once it is cut, and undefined while that may still happen. */
async function isCut(photo: PhotoRow, closeUpId: string): Promise<true | undefined> {
  const db = await getDb();
  const [found] = await db
    .select({ closeUp: closeUps, version: photos.version })
    .from(closeUps)
    .innerJoin(photos, eq(photos.id, closeUps.restorationId))
    .where(eq(closeUps.id, closeUpId));
  if (!found) throw new ShopError("not_found", "Close-up not found");
  if (found.closeUp.cutFromVersion === photo.version) return true;
  if (found.version !== photo.version)
    throw new ShopError("not_ready", "The photo has just changed. Please try again.");
  if (found.closeUp.hasFailed)
    throw new ShopError(
      "service_unavailable",
      "We could not make this close-up. Please try again.",
    );
}

/** Whoever waits sends the job, so none is lost. */
export async function awaitCloseUpPiece(
  photo: PhotoRow,
  { id, cutFromVersion }: CloseUpRow,
  option: ResultOption,
): Promise<Raster> {
  if (cutFromVersion !== photo.version) {
    const db = await getDb();
    await db.update(closeUps).set({ hasFailed: false }).where(eq(closeUps.id, id));
    await startJobs([{ name: "cut-close-ups", id: jobIdOf(photo) }]);
    await awaitJob(
      () => isCut(photo, id),
      "The close-up is still being made. Please try again in a moment.",
    );
  }
  return readPicture(await readStored(closeUpPieceKey(photo, id, option)));
}
