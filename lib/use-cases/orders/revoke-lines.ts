import { and, eq, inArray, ne } from "drizzle-orm";
import { type OrderLineRow, orderLines, printCartItems, photos, shareLinks } from "@/db/schema";
import { idsOf } from "@/lib/domain/lists";
import { dropLapsedDebts } from "@/lib/use-cases/results/records/lapsed-debts";
import { takePrintsOut } from "./take-out-of-carts";
import { withdrawPrints } from "@/lib/use-cases/prints/parcels/withdraw-prints";
import type { Transaction } from "../transaction";

/** Says whether it was this order that had unlocked the photo. */
export async function lockPhoto(
  tx: Transaction,
  orderId: string,
  restorationId: string,
): Promise<boolean> {
  const locked = await tx.db
    .update(photos)
    .set({ paidOrderId: null })
    // A photo that another order paid for stays unlocked.
    .where(and(eq(photos.id, restorationId), eq(photos.paidOrderId, orderId)))
    .returning({ id: photos.id });
  if (locked.length === 0) return false;

  await tx.db.delete(shareLinks).where(eq(shareLinks.restorationId, restorationId));
  const isOfPhoto = eq(printCartItems.restorationId, restorationId);
  // The owner's refund is no business of her relatives.
  const isRelatives = ne(printCartItems.userId, photos.userId);
  await takePrintsOut(tx.db, and(isOfPhoto, isRelatives), "photo_unshared");
  await takePrintsOut(tx.db, isOfPhoto, "photo_refunded");
  await withdrawPrints(tx, eq(orderLines.restorationId, restorationId));
  await dropLapsedDebts(tx, restorationId);
  return true;
}

/** Takes back what these lines bought: photos lock again, links die and unsent prints are cancelled. */
export async function revokeLines(tx: Transaction, lines: OrderLineRow[]): Promise<void> {
  const isOneOfThem = inArray(orderLines.id, idsOf(lines));
  await withdrawPrints(tx, isOneOfThem);
  for (const { kind, orderId, restorationId } of lines) {
    if (kind === "restoration" && restorationId) await lockPhoto(tx, orderId, restorationId);
  }
  await tx.db.update(orderLines).set({ revokedAt: new Date() }).where(isOneOfThem);
}
