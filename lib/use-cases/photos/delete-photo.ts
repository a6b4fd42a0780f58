import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { orderLines, type PhotoRow, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { isUnfinished } from "@/lib/domain/photos/photos";
import { cancelJob } from "@/lib/providers/jobs";
import { logError } from "@/lib/runtime/log";
import { removeDueFolders, scheduleRemoval } from "@/lib/use-cases/files/folder-removals";
import { photoFolder } from "@/lib/use-cases/files/storage-keys";
import { keepCreditOf } from "@/lib/use-cases/orders/artist-credit";
import { closeCheckout } from "@/lib/use-cases/orders/close-checkout";
import { takePhotosOut } from "@/lib/use-cases/orders/take-out-of-carts";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { dropSheetOf, storeCutsBeside } from "./sheets";
import { dropBackIfUnused } from "./back-files";
import { leaveBatch } from "./batches";
import { handOnCopies } from "./copies";
import { findOwnPhoto } from "./find-photo";
import { closeRelativesCheckouts, isBeingPrinted } from "./relatives-prints";
import { noteDeletion } from "./unpaid-limits";

async function refuseIfBeingPrinted(db: Database, id: string): Promise<void> {
  if (await isBeingPrinted(db, eq(photos.id, id))) {
    throw new ShopError(
      "conflict",
      "A print of this photo is still being made. It can be deleted once the print has shipped.",
    );
  }
}

/** Removes the row and every file. Order records stay. */
export async function removePhoto(photo: PhotoRow): Promise<void> {
  const { id, userId, paidOrderId, status } = photo;
  await closeCheckout(userId, eq(orderLines.restorationId, id));
  await closeRelativesCheckouts(eq(photos.id, id));

  await storeCutsBeside(photo);
  await inCustomerTransaction(userId, async ({ db }) => {
    const current = await findOwnPhoto(db, userId, id);
    if (current.paidOrderId && !paidOrderId) {
      throw new ShopError("conflict", "This photo has just been paid for, so we have kept it.");
    }
    await refuseIfBeingPrinted(db, id);
    await keepCreditOf(db, id);
    await noteDeletion(db, current);
    await takePhotosOut(db, eq(photos.id, id), "photo_deleted");
    await handOnCopies(db, current);
    await db.delete(photos).where(eq(photos.id, id));
    await scheduleRemoval(db, photoFolder(id));
    await dropBackIfUnused(db, current);
    await dropSheetOf(db, current);
    await leaveBatch(db, current);
  });
  await removeDueFolders();
  if (isUnfinished(status))
    await cancelJob(id).catch((error: unknown) =>
      logError("A job could not be cancelled", error, { id }),
    );
}

export async function deleteOwnPhoto(userId: string, id: string): Promise<void> {
  const photo = await findOwnPhoto(await getDb(), userId, id);
  if (photo.status === "processing") {
    throw new ShopError(
      "conflict",
      "This photo is being restored. You can delete it when that has finished.",
    );
  }
  await removePhoto(photo);
}
