import { and, eq, exists, inArray, isNotNull, isNull, type SQL } from "drizzle-orm";
import { type OrderLineRow, orderLines, printOrders, photos } from "@/db/schema";
import { formatCents } from "@/lib/domain/money/money";
import { OPEN_PRINT_STATUSES } from "@/lib/domain/prints/print-orders";
import { recordAction } from "@/lib/use-cases/record-action";
import { scheduleRemoval } from "@/lib/use-cases/files/folder-removals";
import { printFolder } from "@/lib/use-cases/files/storage-keys";
import { applyRequestedChange } from "./change-paid-print";
import { requestRefund } from "@/lib/use-cases/orders/request-refund";
import type { Transaction } from "@/lib/use-cases/transaction";
import { changeParcel, isUnchanged, type Parcel } from "./parcel";

/** Marks the matching unsent prints as unwanted, and has their jobs cancel them. */
export async function withdrawPrints(tx: Transaction, lineCondition: SQL): Promise<void> {
  const open = tx.db
    .select({ id: printOrders.id })
    .from(printOrders)
    .where(inArray(printOrders.status, OPEN_PRINT_STATUSES));
  const withdrawn = await tx.db
    .update(orderLines)
    .set({ revokedAt: new Date() })
    .where(
      and(
        lineCondition,
        eq(orderLines.kind, "print"),
        isNull(orderLines.revokedAt),
        inArray(orderLines.printOrderId, open),
      ),
    )
    .returning();

  for (const id of new Set(withdrawn.flatMap((line) => line.printOrderId ?? []))) {
    await changeParcel(tx.db, id, { isCancelRequested: true });
    tx.enqueue({ name: "fulfil-print-order", id });
  }
}

/** The lab would not cancel, so the prints that are still paid for count as ordered again. */
export async function reinstatePrints({ db }: Transaction, parcel: Parcel): Promise<void> {
  if (parcel.order.status === "refunded" || parcel.order.status === "dispute_lost") return;
  const paidPhoto = db
    .select({ id: photos.id })
    .from(photos)
    .where(and(eq(photos.id, orderLines.restorationId), isNotNull(photos.paidOrderId)));
  await db
    .update(orderLines)
    .set({ revokedAt: null })
    .where(
      and(eq(orderLines.printOrderId, parcel.id), isNull(orderLines.refundId), exists(paidPhoto)),
    );
}

/** The prints that are no longer wanted, and the postage too if none is. */
export function unmadeLinesOf({ lines, wanted }: Parcel): OrderLineRow[] {
  if (wanted.length === 0) return lines;
  return lines.filter((line) => line.kind === "print" && !wanted.includes(line));
}

export async function refundUnmade(tx: Transaction, parcel: Parcel): Promise<void> {
  const { order, cancelRequestedBy } = parcel;
  const cents = await requestRefund(tx, order, unmadeLinesOf(parcel), "The print was cancelled.");
  if (cents > 0 && cancelRequestedBy) {
    const admin = { id: cancelRequestedBy };
    await recordAction(tx.db, admin, "order.refund-prints", order.id, formatCents(cents));
  }
}

/**
 * For a parcel that the lab does not have, or has cancelled. Withdrawn prints are refunded, and
 * any that are still wanted go to the lab as a new order.
 */
export async function finishCancellation(tx: Transaction, parcel: Parcel): Promise<void> {
  const isEmpty = parcel.wanted.length === 0;
  const next = isEmpty
    ? ({ status: "cancelled" } as const)
    : ({ status: "queued", attempt: parcel.attempt + 1, labOrderId: null } as const);
  const moved = await tx.db
    .update(printOrders)
    .set({ ...next, isCancelRequested: false, cancelRequestedBy: null, problem: null })
    .where(isUnchanged(parcel))
    .returning();
  if (moved.length === 0) return;

  await applyRequestedChange(tx.db, parcel);
  await refundUnmade(tx, parcel);
  if (isEmpty) await scheduleRemoval(tx.db, printFolder(parcel.id));
  else tx.enqueue({ name: "fulfil-print-order", id: parcel.id });
}
