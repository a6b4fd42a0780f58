import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { orderLines, orders, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";

/** Of a photo: its customer has paid, and the bank has not yet confirmed it. */
export function isBeingPaidFor(): SQL {
  const isItsLine = and(
    eq(orderLines.restorationId, photos.id),
    eq(orders.id, orderLines.orderId),
    eq(orders.status, "awaiting_payment"),
  );
  return sql`exists (select from ${orderLines}, ${orders} where ${isItsLine})`;
}

export async function refuseIfBeingPaidFor(db: Database, ...ids: string[]): Promise<void> {
  if ((await db.$count(photos, and(inArray(photos.id, ids), isBeingPaidFor()))) === 0) return;
  throw new ShopError(
    "conflict",
    `We are waiting for your bank to confirm your payment for ${ids.length > 1 ? "one of these photos" : "this photo"}.`,
  );
}
