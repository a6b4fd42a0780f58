import { and, count, eq, gt } from "drizzle-orm";
import { getDb } from "@/db/client";
import { uploads } from "@/db/schema";
import { isShopError, ShopError } from "@/lib/domain/errors";
import { cleanFileName } from "@/lib/domain/photos/file-names";
import type { FileSource } from "@/lib/domain/schemas/photos";
import { fromNow, HOUR } from "@/lib/domain/time";
import {
  largestUploadBytes,
  MAX_BATCH_PHOTOS,
  maxBytesFor,
  type PhotoFormat,
  refusalMessage,
  tooLargeMessage,
} from "@/lib/domain/photos/uploads";
import { getSettings } from "@/lib/env";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import { getStorage } from "@/lib/providers/storage";
import { logError } from "@/lib/runtime/log";
import { collectBytes, limitBytes } from "@/lib/runtime/streams";
import { countAttempt } from "../rate-limit";
import { inCustomerTransaction } from "../transaction";
import { findUser } from "../users/find-user";
import { needsVerifiedEmail } from "../users/needs-verified-email";
import { refuseNewWorkIfDiskIsLow } from "./disk-room";
import { inFileTurn } from "./file-turns";
import { scheduleRemoval } from "./folder-removals";
import { type GuestSender, takeGuestRoom } from "@/lib/use-cases/guests/room";
import { uploadFolder, uploadKey } from "./storage-keys";

/** Long enough for 50 MB on a poor connection. */
const UPLOAD_LIFETIME = HOUR;
/** Bounds what one account can park in storage without making photos of it. */
const MAX_OPEN_UPLOADS = 100;
/** A whole batch is looked at before it starts, and each photo may bring a back and a copy. */
const MAX_OPEN_UPLOADS_IF_CONFIRMED = 3 * MAX_BATCH_PHOTOS;

export interface UploadedFile {
  fileName: string;
  bytes: Uint8Array;
}

export function maxUploadBytes(): number {
  return largestUploadBytes(getSettings().limits.uploadBytes);
}

export function checkSize({ fileName, bytes }: UploadedFile, format: PhotoFormat): void {
  const limit = maxBytesFor(format, getSettings().limits.uploadBytes);
  if (bytes.length <= limit) return;
  throw new ShopError("too_large", refusalMessage(fileName, tooLargeMessage(bytes.length, limit)));
}

/** A guest's address takes only as many bytes as she has announced. */
export async function createUpload(
  userId: string,
  { fileName, size = 0 }: { fileName: string; size?: number },
  guest?: GuestSender,
): Promise<{ uploadId: string; url: string; expiresAt: string }> {
  const largest = maxUploadBytes();
  if (size > largest) {
    throw new ShopError("too_large", refusalMessage(fileName, tooLargeMessage(size, largest)));
  }
  const maxBytes = guest && size > 0 ? size : largest;
  refuseNewWorkIfDiskIsLow();
  await countAttempt("uploadByAccount", userId);
  if (guest) await takeGuestRoom(guest, maxBytes);

  const expiresAt = fromNow(UPLOAD_LIFETIME);
  const uploadId = await inCustomerTransaction(userId, async ({ db }) => {
    const isOpen = and(eq(uploads.userId, userId), gt(uploads.expiresAt, new Date()));
    const [{ open }] = await db.select({ open: count() }).from(uploads).where(isOpen);
    const isConfirmed = !needsVerifiedEmail(await findUser(db, userId));
    if (open >= (isConfirmed ? MAX_OPEN_UPLOADS_IF_CONFIRMED : MAX_OPEN_UPLOADS)) {
      throw new ShopError(
        "rate_limited",
        "Too many unfinished uploads. Please try again in an hour.",
        {
          retryAfterSeconds: 3600,
        },
      );
    }
    const [{ id }] = await db.insert(uploads).values({ userId, fileName, expiresAt }).returning();
    await scheduleRemoval(db, uploadFolder(id), fromNow(2 * UPLOAD_LIFETIME));
    return id;
  });

  const url = await getStorage().createUploadAddress({
    key: uploadKey(uploadId),
    maxBytes,
    expiresAt,
    isForGuest: guest !== undefined,
  });
  return { uploadId, url, expiresAt: expiresAt.toISOString() };
}

async function readUpload(userId: string, uploadId: string): Promise<UploadedFile> {
  const db = await getDb();
  const [upload] = await db
    .select()
    .from(uploads)
    .where(and(eq(uploads.id, uploadId), eq(uploads.userId, userId)));
  const stored = upload && (await getStorage().open(uploadKey(uploadId)));
  if (!stored)
    throw new ShopError("not_found", "That upload was not found. Please send the file again.");

  const bytes = await collectBytes(limitBytes(stored.stream, maxUploadBytes()));
  return { fileName: upload.fileName, bytes };
}

export async function readFileSource(
  userId: string,
  { file, uploadId }: FileSource,
): Promise<UploadedFile> {
  refuseNewWorkIfDiskIsLow();
  // A stored upload can be named again and again, and is decoded each time.
  await countAttempt("fileReadByAccount", userId);
  if (uploadId) return readUpload(userId, uploadId);
  if (!file) throw new ShopError("invalid_request", "Please select a file to upload");
  await countAttempt("uploadByAccount", userId);
  return { fileName: cleanFileName(file.name), bytes: new Uint8Array(await file.arrayBuffer()) };
}

function isTooComplex(error: unknown): boolean {
  return isShopError(error) && isPhotoRefusal(error.cause) && error.cause.reason === "too-complex";
}

/** Lends the file that a request brought or named. Files that arrive together take turns. */
export function withFileSource<Result>(
  userId: string,
  source: FileSource,
  work: (file: UploadedFile) => Promise<Result>,
): Promise<Result> {
  return inFileTurn(userId, async () => {
    try {
      return await work(await readFileSource(userId, source));
    } catch (error) {
      // Within the turn, so that the requests behind it find nothing to decode.
      if (isTooComplex(error)) await discardUpload(userId, source);
      throw error;
    }
  });
}

/** Its scheduled removal stays, since the address can be written to until it expires. */
export async function removeUploadedFile(uploadId: string): Promise<void> {
  await getStorage()
    .removeFolder(uploadFolder(uploadId))
    .catch((error: unknown) => logError("An upload could not be removed", error, { uploadId }));
}

export async function discardUpload(userId: string, { uploadId }: FileSource): Promise<void> {
  if (!uploadId) return;
  const db = await getDb();
  const discarded = await db
    .delete(uploads)
    .where(and(eq(uploads.id, uploadId), eq(uploads.userId, userId)))
    .returning();
  if (discarded.length > 0) await removeUploadedFile(uploadId);
}

/** After any other error the upload stays, so that another try need not send it again. */
export async function discardIfRefused(
  userId: string,
  source: FileSource,
  error: unknown,
): Promise<void> {
  const isFileAtFault = isShopError(error) && ["file_refused", "too_large"].includes(error.code);
  if (isFileAtFault) await discardUpload(userId, source);
}
