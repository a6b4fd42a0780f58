import { randomUUID } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type RestorationRow, restorations } from "@/db/schema";
import { isShopError, ShopError } from "@/lib/domain/errors";
import { ARTIST_TURNAROUND } from "@/lib/domain/restorations";
import type { NewPhoto } from "@/lib/domain/schemas/photos";
import { fromNow, HOUR } from "@/lib/domain/time";
import {
  maxBytesFor,
  type PhotoFormat,
  refusalMessage,
  tooLargeMessage,
} from "@/lib/domain/uploads";
import { getSettings } from "@/lib/env";
import { cancelRemoval, scheduleRemoval } from "../files/folder-removals";
import { withOpenedPhoto } from "../files/open-photo";
import { photoFolder } from "../files/storage-keys";
import { discardUpload, readFileSource, type UploadedFile } from "../files/uploads";
import { inCustomerTransaction } from "../transaction";
import type { Caller } from "../users/logins";
import { noteUpload } from "../users/note-upload";
import { restoreJob } from "./run-restoration";
import { storeOriginal } from "./store-pictures";
import { refuseIfOverUnpaidLimit } from "./unpaid-limits";

type StoredPhoto = Pick<
  RestorationRow,
  "id" | "originalFileName" | "originalFormat" | "width" | "height"
>;

async function findEarlier(
  db: Database,
  userId: string,
  requestKey: string | undefined,
): Promise<RestorationRow | undefined> {
  if (!requestKey) return undefined;
  const [row] = await db
    .select()
    .from(restorations)
    .where(and(eq(restorations.userId, userId), eq(restorations.requestKey, requestKey)));
  return row;
}

function checkSize({ fileName, bytes }: UploadedFile, format: PhotoFormat): void {
  const limit = maxBytesFor(format, getSettings().limits.uploadBytes);
  if (bytes.length <= limit) return;
  throw new ShopError("too_large", refusalMessage(fileName, tooLargeMessage(bytes.length, limit)));
}

function storePhoto(file: UploadedFile): Promise<StoredPhoto> {
  return withOpenedPhoto(
    file,
    (format) => checkSize(file, format),
    async (image, originalFormat) => {
      const id = randomUUID();
      // Cancelled when the row is saved, so a crash in between leaves no file behind.
      await scheduleRemoval(await getDb(), photoFolder(id), fromNow(HOUR));
      await storeOriginal(id, file.bytes, image);
      return {
        id,
        originalFileName: file.fileName,
        originalFormat,
        width: image.width,
        height: image.height,
      };
    },
  );
}

function saveRow(
  caller: Caller,
  stored: StoredPhoto,
  photo: NewPhoto,
  requestKey?: string,
): Promise<RestorationRow> {
  const { mode, batchId } = photo;
  const goesToArtists = mode === "human" && (caller.isEmailVerified || getSettings().isLocal);

  return inCustomerTransaction(caller.id, async (tx) => {
    const earlier = await findEarlier(tx.db, caller.id, requestKey);
    if (earlier) return earlier;
    await refuseIfOverUnpaidLimit(tx.db, caller.id, mode);

    const [row] = await tx.db
      .insert(restorations)
      .values({
        ...stored,
        userId: caller.id,
        batchId,
        requestKey,
        mode,
        restorationNote: (mode === "human" && photo.restorationNote) || null,
        dueAt: goesToArtists ? fromNow(ARTIST_TURNAROUND) : null,
      })
      .returning();
    await cancelRemoval(tx.db, photoFolder(row.id));
    await noteUpload(tx.db, caller);
    if (mode === "ai") tx.enqueue(restoreJob(row));
    return row;
  });
}

/** Sent again with the same upload id or idempotency key, it gives the first photo back. */
export async function createRestoration(
  caller: Caller,
  photo: NewPhoto,
  idempotencyKey?: string,
): Promise<RestorationRow> {
  const db = await getDb();
  const requestKey = idempotencyKey ?? photo.uploadId;
  const earlier = await findEarlier(db, caller.id, requestKey);
  if (earlier) return earlier;

  try {
    await refuseIfOverUnpaidLimit(db, caller.id, photo.mode);
    const stored = await storePhoto(await readFileSource(caller.id, photo));
    const row = await saveRow(caller, stored, photo, requestKey);
    await discardUpload(caller.id, photo);
    return row;
  } catch (error) {
    // A twin of this request may have finished meanwhile, and used the upload up.
    const twin = await findEarlier(db, caller.id, requestKey);
    if (twin) return twin;
    const isFileAtFault = isShopError(error) && ["file_refused", "too_large"].includes(error.code);
    if (isFileAtFault) await discardUpload(caller.id, photo);
    throw error;
  }
}
