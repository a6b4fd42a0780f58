import type { Database } from "@/db/database";
import type { PhotoRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { hasUsableResult } from "@/lib/domain/photos/photos";
import { findOwnPhoto, photoNotReady } from "@/lib/use-cases/photos/find-photo";

export async function findFinishedPhoto(
  db: Database,
  userId: string,
  id: string,
): Promise<PhotoRow> {
  const photo = await findOwnPhoto(db, userId, id);
  if (!hasUsableResult({ ...photo, isPaid: photo.paidOrderId !== null })) throw photoNotReady();
  return photo;
}

export async function findAiResult(db: Database, userId: string, id: string): Promise<PhotoRow> {
  const photo = await findFinishedPhoto(db, userId, id);
  if (photo.mode !== "ai") throw new ShopError("conflict", "This works only on an AI restoration.");
  return photo;
}
