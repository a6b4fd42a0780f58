import { and, eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { printOrders } from "@/db/schema";
import { orderNumber } from "@/lib/domain/orders/orders";
import { giftOf } from "@/lib/domain/prints/gift";
import { OPEN_PRINT_STATUSES } from "@/lib/domain/prints/print-orders";
import { getLab, LabRefusal } from "@/lib/providers/printing";
import { noteLabOrder } from "@/lib/use-cases/money/vendor-costs";
import { inTransaction } from "../transaction";
import { isUnchanged, loadParcel, type Parcel, reportProblem } from "./parcels/parcel";
import { GIFT_CARD_FILE, labAddressOf } from "./print-files";

async function sendToLab(parcel: Parcel): Promise<string> {
  const lab = getLab();
  if (parcel.order.isTest && lab.isLive)
    throw new LabRefusal("A test payment is never sent to the live lab.");
  if (!parcel.recipient) throw new LabRefusal("The recipient's address has been deleted.");

  // With everything withdrawn, the lab's id for the order is still needed in order to cancel it.
  const lines = parcel.wanted.length > 0 ? parcel.wanted : parcel.lines;
  const address = labAddressOf(parcel);
  const items = lines.flatMap(({ id, print, quantity }) =>
    print
      ? {
          reference: id,
          sku: print.sku,
          frame: print.frame,
          copies: quantity,
          fileUrl: `${address}/${id}.jpg`,
        }
      : [],
  );
  const { delivery } = lines[0];
  const hasCard = giftOf(parcel.wanted) !== null;
  const labOrderId = await lab.submit({
    idempotencyKey: `${parcel.id}-${parcel.attempt}`,
    reference: orderNumber(parcel.orderId),
    callbackUrl: address,
    recipient: parcel.recipient,
    delivery,
    cardUrl: hasCard ? `${address}/${GIFT_CARD_FILE}` : undefined,
    items,
  });
  await noteLabOrder(await getDb(), labOrderId, parcel.order, { items, delivery, hasCard });
  return labOrderId;
}

/** However often this runs, the lab sees one key per attempt, and so prints once. */
export async function submitPrintOrder(printOrderId: string): Promise<void> {
  const db = await getDb();
  await db
    .update(printOrders)
    .set({ status: "submitting" })
    .where(
      and(
        eq(printOrders.id, printOrderId),
        eq(printOrders.status, "queued"),
        eq(printOrders.isCancelRequested, false),
      ),
    );
  const parcel = await loadParcel(db, printOrderId);
  if (parcel?.status !== "submitting") return;

  try {
    const labOrderId = await sendToLab(parcel);
    await db
      .update(printOrders)
      .set({ status: "submitted", labOrderId, problem: null })
      .where(isUnchanged(parcel));
  } catch (error) {
    if (!(error instanceof LabRefusal)) throw error;
    await inTransaction(async (tx) => {
      await tx.db.update(printOrders).set({ status: "refused" }).where(isUnchanged(parcel));
      await reportProblem(tx, parcel, error.message);
    });
  }
}

/** The job has used up its retries. The sweep will start it again. */
export async function notePrintDelay(printOrderId: string): Promise<void> {
  await inTransaction(async (tx) => {
    const parcel = await loadParcel(tx.db, printOrderId);
    if (!parcel || parcel.problem || !OPEN_PRINT_STATUSES.includes(parcel.status)) return;
    const cause =
      parcel.status === "queued"
        ? "The print files could not be made."
        : "The lab cannot be reached.";
    await reportProblem(tx, parcel, `${cause} The shop keeps trying.`);
  });
}
