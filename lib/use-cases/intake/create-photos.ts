import { randomUUID } from "node:crypto";
import { and, eq, inArray } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { artistJobs, type PhotoRow, photos, uploads } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { MAX_CUTS } from "@/lib/domain/prepare/cuts";
import type { BackSource, NewPhoto, UploadPage } from "@/lib/domain/schemas/photos";
import { storeBack, type StoredBack } from "@/lib/use-cases/albums/backs";
import { refuseIfBatchIsFull } from "@/lib/use-cases/photos/batches";
import { queueJobsOf } from "@/lib/use-cases/artist/queue-jobs";
import { cancelRemoval } from "@/lib/use-cases/files/folder-removals";
import { photoFolder } from "@/lib/use-cases/files/storage-keys";
import { discardIfRefused, discardUpload, withFileSource } from "@/lib/use-cases/files/uploads";
import { refuseUnlessMayAddTo } from "@/lib/use-cases/photos/client-photos";
import { fillMissingLikenesses, noteLikeness } from "@/lib/use-cases/photos/copies";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import type { Caller } from "@/lib/use-cases/users/logins";
import { noteUpload } from "./note-upload";
import { restoreJob } from "@/lib/use-cases/results/make/run-restoration";
import { type StoredPhoto, storePhotos } from "./store-photos";
import { refuseIfOverUnpaidLimit } from "@/lib/use-cases/photos/unpaid-limits";

/** Each photo of a request has a key of its own. A caller's key never holds a line break. */
function partKey(requestKey: string, index: number): string {
  return index === 0 ? requestKey : `${requestKey}\n${index}`;
}

export function requestKeyOf({ uploadId, page }: Partial<UploadPage>): string | undefined {
  return uploadId && page ? `${uploadId} page ${page}` : uploadId;
}

export async function findPhotosOfRequest(
  db: Database,
  userId: string,
  requestKey: string | undefined,
): Promise<PhotoRow[]> {
  if (!requestKey) return [];
  const keys = Array.from({ length: MAX_CUTS }, (_, index) => partKey(requestKey, index));
  return db
    .select()
    .from(photos)
    .where(and(eq(photos.userId, userId), inArray(photos.requestKey, keys)))
    .orderBy(photos.createdAt);
}

async function refuseIfWithdrawn(db: Database, uploadId: string | undefined): Promise<void> {
  if (uploadId && (await db.$count(uploads, eq(uploads.id, uploadId))) === 0)
    throw new ShopError("not_found", "That upload has been withdrawn.");
}

/** What the owner prepares for a client is no free preview, so the unpaid limits leave it alone. */
function refuseIfNoRoom(
  db: Database,
  caller: Caller,
  { mode, clientBatchId }: NewPhoto,
  adding?: number,
): Promise<void> {
  return clientBatchId
    ? refuseUnlessMayAddTo(db, caller, clientBatchId)
    : refuseIfOverUnpaidLimit(db, caller.id, mode, adding);
}

function backSourceOf({
  uploadId,
  page,
  backUploadId = uploadId,
  backPage,
}: NewPhoto): BackSource | undefined {
  const isOwnUpload = backUploadId === uploadId;
  if (isOwnUpload && !backPage) return undefined;
  if (!backUploadId)
    throw new ShopError("invalid_request", "backPage needs an uploadId or a backUploadId.");
  if (isOwnUpload && backPage === (page ?? 1))
    throw new ShopError("invalid_request", "A page cannot be its own back.");
  return { uploadId: backUploadId, page: backPage };
}

/** All of the photos or none. Each photo of a sheet gets the whole of its back. */
function savePhotos(
  caller: Caller,
  stored: StoredPhoto[],
  request: NewPhoto,
  requestKey?: string,
  back?: StoredBack,
): Promise<PhotoRow[]> {
  const { mode, clientBatchId } = request;
  const batchId = clientBatchId ?? request.batchId ?? randomUUID();

  return inCustomerTransaction(caller.id, async (tx) => {
    const earlier = await findPhotosOfRequest(tx.db, caller.id, requestKey);
    if (earlier.length > 0) return earlier;

    await refuseIfBatchIsFull(
      tx.db,
      { batchId, userId: caller.id },
      stored.length,
      Boolean(clientBatchId),
    );
    await refuseIfWithdrawn(tx.db, request.uploadId);
    await refuseIfNoRoom(tx.db, caller, request, stored.length);
    const saved = [];
    const now = Date.now();
    for (const [index, { likeness, ...part }] of stored.entries()) {
      const [photo] = await tx.db
        .insert(photos)
        .values({
          ...part,
          ...back?.columns,
          userId: caller.id,
          batchId,
          clientBatchId,
          requestKey: requestKey && partKey(requestKey, index),
          mode,
          restorationNote: (mode === "human" && request.restorationNote) || null,
          // A batch is shown by age, and the database's clock stands still within a transaction.
          createdAt: new Date(now + index),
        })
        .returning();
      await cancelRemoval(tx.db, photoFolder(photo.id));
      await noteLikeness(tx.db, photo, likeness);
      if (mode === "ai") tx.enqueue(restoreJob(photo));
      else await tx.db.insert(artistJobs).values({ restorationId: photo.id });
      saved.push(photo);
    }
    await back?.keep(tx.db);
    if (mode === "human") await queueJobsOf(tx, caller.id);
    await noteUpload(tx.db, caller, saved);
    return saved;
  });
}

/**
 * Makes one photo of an upload, or one for each cut. Sent again with the same upload id or
 * idempotency key, it gives the first request's photos back.
 */
export async function createPhotos(
  caller: Caller,
  request: NewPhoto,
  idempotencyKey?: string,
): Promise<{ photos: PhotoRow[]; pagesLeftOut?: number }> {
  const db = await getDb();
  const requestKey = idempotencyKey ?? requestKeyOf(request);
  const earlier = await findPhotosOfRequest(db, caller.id, requestKey);
  if (earlier.length > 0) return { photos: earlier };

  const backSource = backSourceOf(request);
  let isFileSound = false;
  try {
    await refuseIfNoRoom(db, caller, request, request.cuts?.length);
    const { photos: found, pageCount } = await withFileSource(caller.id, request, (file) =>
      storePhotos(file, request),
    );
    isFileSound = true;
    const back = backSource && (await storeBack(caller.id, backSource));
    await fillMissingLikenesses(db, caller.id);
    const saved = await savePhotos(caller, found, request, requestKey, back);
    await back?.discardUpload();
    // Its other pages may follow, so an upload with several is left to lapse.
    if (pageCount === 1) await discardUpload(caller.id, request);
    const pagesLeftOut = request.page || pageCount === 1 ? undefined : pageCount - 1;
    return { photos: saved, pagesLeftOut };
  } catch (error) {
    // A twin of this request may have finished meanwhile, and used the upload up.
    const twins = await findPhotosOfRequest(db, caller.id, requestKey);
    if (twins.length > 0) return { photos: twins };
    if (!request.page && !isFileSound) await discardIfRefused(caller.id, request, error);
    throw error;
  }
}
