import type { Database } from "@/db/database";
import type { RestorationRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { hasUsableResult } from "@/lib/domain/restorations";
import { findOwnRestoration, restorationNotReady } from "../restorations/find-restoration";

export async function findFinishedPhoto(
  db: Database,
  userId: string,
  id: string,
): Promise<RestorationRow> {
  const photo = await findOwnRestoration(db, userId, id);
  if (!hasUsableResult({ ...photo, isPaid: photo.paidOrderId !== null }))
    throw restorationNotReady();
  return photo;
}

export async function findAiResult(
  db: Database,
  userId: string,
  id: string,
): Promise<RestorationRow> {
  const photo = await findFinishedPhoto(db, userId, id);
  if (photo.mode !== "ai") throw new ShopError("conflict", "This works only on an AI restoration.");
  return photo;
}
