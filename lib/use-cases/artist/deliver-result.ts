import { eq, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { proofs, type RestorationRow, restorations } from "@/db/schema";
import { isShopError, ShopError } from "@/lib/domain/errors";
import type { FileSource } from "@/lib/domain/schemas/photos";
import type { Size } from "@/lib/domain/size";
import { HUMAN_RESULT, type PhotoFormat } from "@/lib/domain/uploads";
import { PHOTO_MOVES } from "@/lib/domain/photo-moves";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { getStorage } from "@/lib/providers/storage";
import { recordAction } from "../record-action";
import { cancelRemoval, removeFilesIfDeleted, removeUnlessSaved } from "../files/folder-removals";
import { withOpenedPhoto } from "../files/open-photo";
import { resultKey, versionFolder } from "../files/storage-keys";
import { discardUpload, type UploadedFile, withFileSource } from "../files/uploads";
import { proofReadyMail } from "../mail/artist-messages";
import { mailUser } from "../mail/queue-mail";
import { restorationNotFound } from "../restorations/find-restoration";
import { storeResult } from "../restorations/store-pictures";
import { inCustomerTransaction } from "../transaction";
import type { Caller } from "../users/logins";
import { movePhoto } from "../restorations/move-photos";
import { deliveredFileName } from "./proofs";
import { tellArtistOfLoss } from "./tell-artist";

interface StoredResult extends Size {
  version: number;
  format: PhotoFormat;
}

async function reserveVersion(id: string): Promise<number> {
  const db = await getDb();
  const [row] = await db
    .update(restorations)
    .set({
      reservedVersion: sql`greatest(${restorations.reservedVersion}, ${restorations.version}) + 1`,
    })
    .where(eq(restorations.id, id))
    .returning();
  if (!row) throw restorationNotFound();
  return row.reservedVersion;
}

async function storeArtistFile(id: string, file: UploadedFile): Promise<StoredResult> {
  if (file.bytes.length > HUMAN_RESULT.maxBytes)
    throw new ShopError("too_large", HUMAN_RESULT.tooLarge);
  const wrongType = new ShopError("file_refused", HUMAN_RESULT.wrongType);

  function checkFormat(format: PhotoFormat): void {
    if (!HUMAN_RESULT.formats.includes(format)) throw wrongType;
  }

  async function store(image: Raster, format: PhotoFormat): Promise<StoredResult> {
    const result = { id, version: await reserveVersion(id) };
    await removeUnlessSaved(versionFolder(result));
    await storeResult(result, "human", {
      jpg: await encodePhoto(image, "jpg"),
      png: await encodePhoto(image, "png"),
    });
    await getStorage().put(resultKey(result, "human", "upload"), file.bytes);
    return { version: result.version, format, width: image.width, height: image.height };
  }

  try {
    return await withOpenedPhoto(file, checkFormat, store);
  } catch (error) {
    const isUnknownType =
      isShopError(error) && isPhotoRefusal(error.cause) && error.cause.reason === "unsupported";
    throw isUnknownType ? wrongType : error;
  }
}

/**
 * Completes a human restoration, and tells the customer that the proof is ready. `findOpenJob`
 * says whether the caller may; it is asked again after the slow work on the file.
 */
export async function deliverResult(
  caller: Caller,
  source: FileSource,
  findOpenJob: (db: Database) => Promise<RestorationRow>,
): Promise<void> {
  const { id, userId } = await findOpenJob(await getDb());
  const { version, format, ...size } = await withFileSource(caller.id, source, (file) =>
    storeArtistFile(id, file),
  );
  await removeFilesIfDeleted(id);

  await inCustomerTransaction(userId, async (tx) => {
    const job = await findOpenJob(tx.db);
    await movePhoto(tx.db, PHOTO_MOVES.delivered, id, {
      version,
      resultSizes: { human: size },
      humanRestoredFileName: deliveredFileName(job, format),
      humanRestoredFormat: format,
      artistId: caller.id,
    });
    await tx.db.insert(proofs).values({ restorationId: id, version, format });
    await cancelRemoval(tx.db, versionFolder({ id, version }));
    await mailUser(tx, userId, proofReadyMail(job));
    await tellArtistOfLoss(tx, job, caller, "delivered");
    await recordAction(tx.db, caller, "restoration.upload", id, `version ${version}`);
  });
  await discardUpload(caller.id, source);
}

/** An admin needs no claim. */
export function uploadHumanResult(admin: Caller, id: string, source: FileSource): Promise<void> {
  return deliverResult(admin, source, async (db) => {
    const [row] = await db.select().from(restorations).where(eq(restorations.id, id));
    if (!row) throw restorationNotFound();
    if (row.mode !== "human")
      throw new ShopError("conflict", "Only a human restoration takes an uploaded result.");
    if (row.status === "completed")
      throw new ShopError("conflict", "This restoration is already completed.");
    return row;
  });
}
