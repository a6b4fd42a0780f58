import { and, inArray, isNotNull } from "drizzle-orm";
import { type OrderLineRow, orderLines, printOrders, photos } from "@/db/schema";
import { idsOf } from "@/lib/domain/lists";
import { parcelKey } from "@/lib/domain/prints/delivery";
import { type Recipient, withParcelsEmail } from "@/lib/domain/prints/recipient";
import { randomToken } from "@/lib/runtime/secrets";
import type { Transaction } from "@/lib/use-cases/transaction";

function groupByParcel(lines: OrderLineRow[]): OrderLineRow[][] {
  const groups = new Map<string, OrderLineRow[]>();
  for (const line of lines) {
    if (!line.recipient) continue;
    const key = parcelKey({ recipient: line.recipient, delivery: line.delivery });
    groups.set(key, [...(groups.get(key) ?? []), line]);
  }
  return [...groups.values()];
}

function recipientOfParcel(parcel: OrderLineRow[]): Recipient {
  const [first, ...others] = parcel.flatMap(({ recipient }) => recipient ?? []);
  return withParcelsEmail(first, others);
}

/** Queues one lab order per parcel. Returns the print and postage lines that cannot go out. */
export async function createPrintOrders(
  tx: Transaction,
  orderId: string,
  lines: OrderLineRow[],
): Promise<OrderLineRow[]> {
  const parcelLines = lines.filter((line) => line.kind !== "restoration");
  const photoIds = parcelLines.flatMap((line) => line.restorationId ?? []);
  const paidPhotos = await tx.db
    .select({ id: photos.id })
    .from(photos)
    .where(and(inArray(photos.id, photoIds), isNotNull(photos.paidOrderId)))
    // A shared photo is deleted or refunded under its owner's lock, which a relative's order lacks.
    .for("share");
  const deliverable = parcelLines.filter(
    (line) => line.kind === "shipping" || paidPhotos.some(({ id }) => id === line.restorationId),
  );

  const parcels = groupByParcel(deliverable).filter((parcel) =>
    parcel.some((line) => line.kind === "print"),
  );
  for (const parcel of parcels) {
    const [{ id }] = await tx.db
      .insert(printOrders)
      .values({ orderId, recipient: recipientOfParcel(parcel), secret: randomToken() })
      .returning();
    await tx.db
      .update(orderLines)
      .set({ printOrderId: id })
      .where(inArray(orderLines.id, idsOf(parcel)));
    tx.enqueue({ name: "fulfil-print-order", id });
  }
  return parcelLines.filter((line) => !parcels.flat().includes(line));
}
