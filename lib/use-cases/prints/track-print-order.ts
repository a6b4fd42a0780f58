import { getDb } from "@/db/client";
import { printOrders } from "@/db/schema";
import { giftOf } from "@/lib/domain/prints/gift";
import { getLab, type LabOrder } from "@/lib/providers/printing";
import { changeTooLateMail, giftMail, printShippedMail } from "@/lib/use-cases/mail/order-messages";
import { mailUser, queueMail } from "@/lib/use-cases/mail/queue-mail";
import { noteLabCharges } from "@/lib/use-cases/money/vendor-costs";
import { scheduleRemoval } from "../files/folder-removals";
import { printFolder } from "../files/storage-keys";
import { inCustomerTransaction, startJobs, type Transaction } from "../transaction";
import { isUnchanged, loadParcel, type Parcel, reportProblem } from "./parcels/parcel";
import { findParcelBySecret } from "./print-files";
import { splitParcel } from "./split-parcel";
import { finishCancellation, refundUnmade, reinstatePrints } from "./parcels/withdraw-prints";

async function announceShipments(
  tx: Transaction,
  parcel: Parcel,
  { status, shipments }: LabOrder,
): Promise<void> {
  // An untracked order can be complete without listing a shipment.
  const announced = shipments.length === 0 && status === "shipped" ? [undefined] : shipments;
  for (const shipment of announced) {
    const mail = printShippedMail(parcel.orderId, parcel.recipient?.recipientName ?? "", shipment);
    await mailUser(tx, parcel.order.userId, mail, {
      onceKey: `shipped:${parcel.id}:${parcel.attempt}:${shipment?.id}`,
    });
  }
}

async function mailGiftMessage(
  tx: Transaction,
  { id, order, recipient, wanted }: Parcel,
): Promise<void> {
  const gift = giftOf(wanted);
  if (!gift?.isAlsoMailed || !recipient?.recipientEmail || !order.buyer || !order.userId) return;
  const options = { onceKey: `gift:${id}`, replyTo: order.buyer.email, userId: order.userId };
  await queueMail(
    tx,
    { to: recipient.recipientEmail },
    giftMail(order.buyer.name || order.buyer.email, gift.message),
    options,
  );
}

function problemOf(parcel: Parcel, labOrder: LabOrder): string | null {
  if (labOrder.status === "cancelled")
    return "The lab cancelled these prints. Please reprint or refund them.";
  const hasWithdrawnPrints = parcel.lines.some((line) => line.kind === "print" && line.revokedAt);
  if (parcel.isCancelRequested && hasWithdrawnPrints)
    return "The lab could not cancel this order any more.";
  return labOrder.problem;
}

async function recordLabOrder(tx: Transaction, parcel: Parcel, labOrder: LabOrder): Promise<void> {
  const { status, shipments } = labOrder;
  if (status === "cancelled") {
    if (parcel.isCancelRequested || parcel.wanted.length === 0)
      return finishCancellation(tx, parcel);
    // Prints that were withdrawn in vain earlier will not be made after all.
    await refundUnmade(tx, parcel);
  }

  const problem = problemOf(parcel, labOrder);
  const declined = parcel.isCancelRequested && {
    isCancelRequested: false,
    cancelRequestedBy: null,
    requestedChange: null,
  };
  await tx.db
    .update(printOrders)
    .set({ status, shipments, problem, ...declined })
    .where(isUnchanged(parcel));
  if (declined) await reinstatePrints(tx, parcel);
  if (declined && parcel.requestedChange)
    await mailUser(tx, parcel.order.userId, changeTooLateMail(parcel.orderId));
  if (problem) await reportProblem(tx, parcel, problem);
  await announceShipments(tx, parcel, labOrder);
  if (status === "shipped") await mailGiftMessage(tx, parcel);
  if (status === "shipped" || status === "cancelled")
    await scheduleRemoval(tx.db, printFolder(parcel.id));
}

/** Prints that the lab has cancelled out of a larger order are treated as a cancelled order. */
async function recordInParts(tx: Transaction, parcel: Parcel, labOrder: LabOrder): Promise<void> {
  const cancelledIds = labOrder.cancelledItems.filter((id) =>
    parcel.lines.some((line) => line.id === id),
  );
  if (cancelledIds.length === 0) return recordLabOrder(tx, parcel, labOrder);

  const { moved, rest } = await splitParcel(tx, parcel, cancelledIds);
  await recordLabOrder(tx, moved, { ...labOrder, status: "cancelled", shipments: [] });
  await recordLabOrder(tx, rest, labOrder);
}

/** Carries out a requested cancellation, and reads how the order stands at the lab. */
export async function trackPrintOrder(printOrderId: string): Promise<void> {
  const before = await loadParcel(await getDb(), printOrderId);
  if (!before) return;
  const { status, labOrderId, isCancelRequested } = before;

  const isAtLab = labOrderId !== null && (status === "submitted" || status === "in_production");
  const isCancellableHere = isCancelRequested && (status === "queued" || status === "refused");
  if (!isAtLab && !isCancellableHere) return;

  if (isAtLab && isCancelRequested) await getLab().cancel(labOrderId);
  const labOrder = isAtLab ? await getLab().getOrder(labOrderId) : null;

  await inCustomerTransaction(before.order.userId, async (tx) => {
    const parcel = await loadParcel(tx.db, printOrderId);
    // Whatever changed it while the lab was answering has sent a job of its own.
    const isAsRead =
      parcel?.status === status &&
      parcel.attempt === before.attempt &&
      parcel.isCancelRequested === isCancelRequested;
    if (labOrderId && labOrder) await noteLabCharges(tx.db, labOrderId, labOrder);
    if (!isAsRead) return;
    await (labOrder ? recordInParts(tx, parcel, labOrder) : finishCancellation(tx, parcel));
  });
}

/** Callbacks are not signed, so their content is ignored and the order is read again. */
export async function handleLabCallback(printOrderId: string, secret: string): Promise<void> {
  const { id } = await findParcelBySecret(printOrderId, secret);
  await startJobs([{ name: "fulfil-print-order", id }]);
}
