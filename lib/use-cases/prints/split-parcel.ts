import { inArray } from "drizzle-orm";
import { orderLines, printOrders } from "@/db/schema";
import { randomToken } from "@/lib/runtime/secrets";
import type { Transaction } from "../transaction";
import type { Parcel } from "@/lib/use-cases/prints/parcels/parcel";

/**
 * Moves some prints to a parcel of their own, which stands as this one does. From then on each has
 * its own fate. The postage stays behind.
 */
export async function splitParcel(
  { db }: Transaction,
  parcel: Parcel,
  lineIds: string[],
): Promise<{ moved: Parcel; rest: Parcel }> {
  const { orderId, recipient, status, labOrderId, isCancelRequested, cancelRequestedBy } = parcel;
  const standing = { status, labOrderId, isCancelRequested, cancelRequestedBy };
  const [row] = await db
    .insert(printOrders)
    .values({
      orderId,
      recipient,
      ...standing,
      requestedChange: parcel.requestedChange,
      secret: randomToken(),
    })
    .returning();
  await db.update(orderLines).set({ printOrderId: row.id }).where(inArray(orderLines.id, lineIds));

  const partOf = (isMoved: boolean): Pick<Parcel, "order" | "lines" | "wanted"> => ({
    order: parcel.order,
    lines: parcel.lines.filter(({ id }) => lineIds.includes(id) === isMoved),
    wanted: parcel.wanted.filter(({ id }) => lineIds.includes(id) === isMoved),
  });
  return { moved: { ...row, ...partOf(true) }, rest: { ...parcel, ...partOf(false) } };
}
