import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { orderLines, type OrderRow, type PrintOrderRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { PrintStatus } from "@/lib/domain/prints/print-orders";
import type { PaidPrintChange } from "@/lib/domain/schemas/cart";
import { ago, HOUR } from "@/lib/domain/time";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { correctAddress } from "@/lib/use-cases/orders/address-book";
import { changeParcel, loadParcel, type Parcel } from "./parcel";

/** Later the lab may bill for work that it has begun, even where it agrees to cancel. */
const CHANGE_PERIOD = HOUR;
const MAX_CHANGES = 3;

const UNSTARTED: PrintStatus[] = ["queued", "submitting", "refused", "submitted"];

export function isChangeable(
  { status, attempt, isCancelRequested }: PrintOrderRow,
  { paidAt }: OrderRow,
): boolean {
  const isRecent = paidAt !== null && paidAt > ago(CHANGE_PERIOD);
  return isRecent && UNSTARTED.includes(status) && attempt <= MAX_CHANGES && !isCancelRequested;
}

/** The lab is asked to cancel the parcel, and if it does, gets it again as changed. */
export function changePaidPrint(
  userId: string,
  lineId: string,
  { recipient, ...framing }: PaidPrintChange,
): Promise<void> {
  return inCustomerTransaction(userId, async (tx) => {
    const [line] = await tx.db.select().from(orderLines).where(eq(orderLines.id, lineId));
    const parcel =
      line?.print && line.printOrderId ? await loadParcel(tx.db, line.printOrderId) : null;
    if (parcel?.order.userId !== userId) throw new ShopError("not_found", "Print not found");
    if (parcel.requestedChange)
      throw new ShopError(
        "conflict",
        "We are still passing your last change to the lab. Please try again in a minute.",
      );
    if (line.revokedAt || !isChangeable(parcel, parcel.order))
      throw new ShopError(
        "conflict",
        "This print can no longer be changed here. Please contact support.",
      );
    if (recipient.countryCode !== parcel.recipient?.countryCode)
      throw new ShopError(
        "invalid_request",
        "The country cannot change after payment, since the postage depends on it.",
      );

    await changeParcel(tx.db, parcel.id, {
      isCancelRequested: true,
      requestedChange: { recipient, lineId, framing },
    });
    tx.enqueue({ name: "fulfil-print-order", id: parcel.id });
  });
}

/** Call it once the lab no longer has the parcel. */
export async function applyRequestedChange(db: Database, parcel: Parcel): Promise<void> {
  const { id, order, lines, requestedChange } = parcel;
  if (!requestedChange) return;
  const { recipient, lineId, framing } = requestedChange;
  await changeParcel(db, id, { recipient, requestedChange: null });
  if (order.userId && parcel.recipient)
    await correctAddress(db, order.userId, parcel.recipient, recipient);
  for (const { id: currentId, print, printRevision } of lines) {
    const changed = print && { ...print, ...(currentId === lineId && framing) };
    await db
      .update(orderLines)
      .set({ recipient, print: changed, printRevision: printRevision + 1 })
      .where(eq(orderLines.id, currentId));
  }
}
