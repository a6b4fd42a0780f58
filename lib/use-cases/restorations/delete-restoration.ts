import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { orderLines, type RestorationRow, restorations } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { isUnfinished } from "@/lib/domain/restorations";
import { cancelJob } from "@/lib/providers/jobs";
import { logError } from "@/lib/runtime/log";
import { removeDueFolders, scheduleRemoval } from "../files/folder-removals";
import { photoFolder } from "../files/storage-keys";
import { keepCreditOf } from "../orders/artist-credit";
import { closeCheckout } from "../orders/close-checkout";
import { takePhotosOut } from "../orders/take-out-of-carts";
import { inCustomerTransaction } from "../transaction";
import { dropPageOf, storeCutsBeside } from "./album-pages";
import { dropBackIfUnused } from "./back-files";
import { leaveBatch } from "./batches";
import { findOwnRestoration } from "./find-restoration";
import { closeRelativesCheckouts, isBeingPrinted } from "./relatives-prints";
import { noteDeletion } from "./unpaid-limits";

async function refuseIfBeingPrinted(db: Database, id: string): Promise<void> {
  if (await isBeingPrinted(db, eq(restorations.id, id))) {
    throw new ShopError(
      "conflict",
      "A print of this photo is still being made. It can be deleted once the print has shipped.",
    );
  }
}

/** Removes the row and every file. Order records stay. */
export async function removeRestoration(photo: RestorationRow): Promise<void> {
  const { id, userId, paidOrderId, status } = photo;
  await closeCheckout(userId, eq(orderLines.restorationId, id));
  await closeRelativesCheckouts(eq(restorations.id, id));

  await storeCutsBeside(photo);
  await inCustomerTransaction(userId, async ({ db }) => {
    const current = await findOwnRestoration(db, userId, id);
    if (current.paidOrderId && !paidOrderId) {
      throw new ShopError("conflict", "This photo has just been paid for, so we have kept it.");
    }
    await refuseIfBeingPrinted(db, id);
    await keepCreditOf(db, id);
    await noteDeletion(db, current);
    await takePhotosOut(db, eq(restorations.id, id), "photo_deleted");
    await db.delete(restorations).where(eq(restorations.id, id));
    await scheduleRemoval(db, photoFolder(id));
    await dropBackIfUnused(db, current);
    await dropPageOf(db, current);
    await leaveBatch(db, current);
  });
  await removeDueFolders();
  if (isUnfinished(status))
    await cancelJob(id).catch((error: unknown) =>
      logError("A job could not be cancelled", error, { id }),
    );
}

export async function deleteOwnRestoration(userId: string, id: string): Promise<void> {
  const row = await findOwnRestoration(await getDb(), userId, id);
  if (row.status === "processing") {
    throw new ShopError(
      "conflict",
      "This photo is being restored. You can delete it when that has finished.",
    );
  }
  await removeRestoration(row);
}
