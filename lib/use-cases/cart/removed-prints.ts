import { and, eq, inArray, isNotNull } from "drizzle-orm";
import type { Database } from "@/db/database";
import { printCartItems, type PrintCartRow } from "@/db/schema";
import type { PriceList } from "@/lib/domain/money/price-list";
import { parcelKey } from "@/lib/domain/prints/delivery";
import { deliveryInForce } from "./load-cart";

/** Changes the removed prints of the parcel that `member` is in, so that Undo cannot split it. */
export async function changeRemovedPrints(
  db: Database,
  prices: PriceList,
  member: PrintCartRow,
  change: Partial<Pick<PrintCartRow, "recipient" | "delivery" | "gift">>,
): Promise<void> {
  const removed = await db
    .select()
    .from(printCartItems)
    .where(and(eq(printCartItems.userId, member.userId), isNotNull(printCartItems.removedAt)));
  const ids = removed
    .map((print) => ({ ...print, delivery: deliveryInForce(prices, print.delivery) }))
    .filter((print) => parcelKey(print) === parcelKey(member))
    .map(({ id }) => id);
  if (ids.length > 0)
    await db.update(printCartItems).set(change).where(inArray(printCartItems.id, ids));
}
