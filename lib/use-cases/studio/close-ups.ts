import { eq } from "drizzle-orm";
import { randomUUID } from "node:crypto";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type CloseUpRow, closeUps, type PhotoRow, type VersionRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { ResultOption } from "@/lib/domain/results/options";
import { enlargementOfFile } from "@/lib/domain/results/sizes";
import type { CloseUpQuery } from "@/lib/domain/schemas/studio";
import { adjustmentsFor, isAdjusted, toningOf } from "@/lib/domain/studio/adjustments";
import {
  closeUpAround,
  type CloseUpBox,
  hasCloseUps,
  MAX_CLOSE_UPS,
} from "@/lib/domain/studio/close-ups";
import { NO_EDITS, type Point } from "@/lib/domain/studio/edits";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { makeWebCopy, SIDES } from "@/lib/imaging/previews/web-copy";
import { adjustedCopy } from "@/lib/imaging/render/adjust";
import { cutCloseUp } from "@/lib/imaging/studio/views";
import { getStorage, readStored } from "@/lib/providers/storage";
import { ensureFullSize } from "@/lib/use-cases/results/records/full-size";
import { findVersion } from "@/lib/use-cases/results/records/result-versions";
import { inFileTurn } from "../files/file-turns";
import { cancelRemoval, removeUnlessSaved, scheduleRemoval } from "../files/folder-removals";
import { fileOf, JPEG, type ServedFile, serveStored } from "../files/served-file";
import { closeUpFolder, originalCloseUpKey, resultKey } from "../files/storage-keys";
import { countAttempt } from "../rate-limit";
import { findVisiblePhoto } from "@/lib/use-cases/photos/find-photo";
import { withOpenedSource } from "@/lib/use-cases/photos/read-source";
import { hideCopies } from "@/lib/use-cases/results/serve/hide-copies";
import { checkOption, needsWatermark } from "@/lib/use-cases/results/serve/result-files";
import { inCustomerTransaction } from "../transaction";
import type { Caller } from "../users/logins";
import { awaitCloseUpPiece } from "@/lib/use-cases/results/make/cut-close-ups";
import { findFinishedPhoto } from "./find-finished-photo";
import { watermarkResult } from "@/lib/use-cases/results/make/watermark";

/** Oldest first. */
export function closeUpsOf(db: Database, restorationId: string): Promise<CloseUpRow[]> {
  return db
    .select()
    .from(closeUps)
    .where(eq(closeUps.restorationId, restorationId))
    .orderBy(closeUps.createdAt);
}

/** Before payment a close-up can never be moved, or enough of them would make up the picture. */
function refuseIfUsedUp(photo: PhotoRow, existing: CloseUpRow[]): void {
  if (!needsWatermark(photo) || existing.length < MAX_CLOSE_UPS) return;
  throw new ShopError(
    "payment_required",
    `You have used all ${MAX_CLOSE_UPS} close-ups of this photo. Purchase it to see all of it at full size.`,
  );
}

async function storeOriginalCloseUp(photo: PhotoRow, id: string, box: CloseUpBox): Promise<void> {
  await removeUnlessSaved(closeUpFolder(photo.id, id));
  const piece = await withOpenedSource(photo, (image) => cutCloseUp(image, box, photo));
  await getStorage().put(originalCloseUpKey(photo.id, id), await makeWebCopy(piece, box.side));
}

/** Once the photo is paid for, a new close-up takes the place of the oldest. */
export async function addCloseUp(userId: string, photoId: string, centre: Point): Promise<void> {
  const database = await getDb();
  const photo = await findFinishedPhoto(database, userId, photoId);
  if (!hasCloseUps(photo))
    throw new ShopError(
      "conflict",
      "This photo is small enough that its preview shows all the detail.",
    );
  refuseIfUsedUp(photo, await closeUpsOf(database, photoId));
  await countAttempt("studioByAccount", userId);

  const [id, box] = [randomUUID(), closeUpAround(centre, photo)];
  await storeOriginalCloseUp(photo, id, box);
  await inCustomerTransaction(userId, async ({ db }) => {
    const existing = await closeUpsOf(db, photoId);
    refuseIfUsedUp(await findFinishedPhoto(db, userId, photoId), existing);
    if (existing.length >= MAX_CLOSE_UPS) {
      await db.delete(closeUps).where(eq(closeUps.id, existing[0].id));
      await scheduleRemoval(db, closeUpFolder(photoId, existing[0].id));
    }
    await db.insert(closeUps).values({ id, restorationId: photoId, box });
    await cancelRemoval(db, closeUpFolder(photoId, id));
  });
}

async function pieceOf(
  photo: PhotoRow,
  closeUp: CloseUpRow,
  option: ResultOption,
  made: VersionRow,
): Promise<Raster> {
  if (needsWatermark(photo) && made.fullSize !== "stored")
    return awaitCloseUpPiece(photo, closeUp, option);

  const key = resultKey(
    photo,
    option,
    isAdjusted(made.edits ?? NO_EDITS) ? "unadjusted.jpg" : "full.jpg",
  );
  await ensureFullSize(photo, key);
  return inFileTurn(photo.userId, async () =>
    cutCloseUp(await readStored(key), closeUp.box, photo),
  );
}

export async function getCloseUp(
  caller: Caller,
  photoId: string,
  closeUpId: string,
  query: CloseUpQuery,
): Promise<ServedFile> {
  const photo = await findVisiblePhoto(caller, photoId);
  const closeUp = (await closeUpsOf(await getDb(), photoId)).find(({ id }) => id === closeUpId);
  if (!closeUp) throw new ShopError("not_found", "Close-up not found");
  if (query.option === "original")
    return serveStored(originalCloseUpKey(photoId, closeUp.id), "close-up.jpg", JPEG);

  const isWatermarked = needsWatermark(photo);
  const asked = checkOption(photo, query.option);
  if (asked === "rebuilt")
    throw new ShopError(
      "conflict",
      "The Rebuilt version has a framing of its own, and no close-ups.",
    );
  // Added colour has no detail of its own, and under the same mark it would give the pattern away.
  const uncoloured = enlargementOfFile(photo, "colour") > 1 ? "option3" : "option2";
  const option = asked === "colour" && isWatermarked ? uncoloured : asked;
  return {
    fileName: isWatermarked ? "close-up_watermarked.jpg" : "close-up.jpg",
    contentType: JPEG,
    tag: [closeUp.id, option, photo.version, isWatermarked].join("-"),
    async open() {
      const made = await findVersion(await getDb(), photo);
      if (!made) throw new ShopError("not_ready", "The photo has just changed. Please try again.");
      const piece = await pieceOf(photo, closeUp, option, made);
      const plain = await (isWatermarked
        ? watermarkResult(piece, { photo, option, made, closeUp })
        : makeWebCopy(piece, SIDES.web));
      const toned = await adjustedCopy(
        plain,
        toningOf(adjustmentsFor(option, made.edits ?? NO_EDITS)),
      );
      return fileOf(await hideCopies(toned, photo, option, closeUp.box));
    },
  };
}
