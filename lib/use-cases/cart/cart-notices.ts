import { and, eq, lte } from "drizzle-orm";
import { getDb } from "@/db/client";
import { cartNotices } from "@/db/schema";
import { describeNotice } from "@/lib/domain/orders/cart-notices";
import { ShopError } from "@/lib/domain/errors";
import type { Cart } from "@/lib/domain/replies/cart";

/** One for each reason, the newest last. */
export async function getNotices(userId: string): Promise<Cart["notices"]> {
  const db = await getDb();
  const rows = await db
    .select()
    .from(cartNotices)
    .where(eq(cartNotices.userId, userId))
    .orderBy(cartNotices.createdAt, cartNotices.line);
  return rows
    .filter((row) => row === rows.findLast(({ reason }) => reason === row.reason))
    .map(({ id, reason }) => {
      const lines = rows.filter((row) => row.reason === reason).map(({ line }) => line);
      return { id, message: describeNotice(reason, lines) };
    });
}

/** A newer notice stays, since she has not seen it. */
export async function dismissNotices(userId: string, newestId: string): Promise<void> {
  const db = await getDb();
  const isHers = eq(cartNotices.userId, userId);
  const seenUntil = db
    .select({ createdAt: cartNotices.createdAt })
    .from(cartNotices)
    .where(and(isHers, eq(cartNotices.id, newestId)));
  const dismissed = await db
    .delete(cartNotices)
    .where(and(isHers, lte(cartNotices.createdAt, seenUntil)))
    .returning();
  if (dismissed.length === 0) throw new ShopError("not_found", "That notice is gone already");
}
