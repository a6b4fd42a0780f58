import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type OrderLineRow, orderLines } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { OPEN_PRINT_STATUSES } from "@/lib/domain/prints/print-orders";
import type { Recipient } from "@/lib/domain/prints/recipient";
import type { PrintAction } from "@/lib/domain/replies/admin-records";
import { cancelRemoval } from "../../files/folder-removals";
import { printFolder } from "../../files/storage-keys";
import { changeParcel, loadParcel, type Parcel } from "@/lib/use-cases/prints/parcels/parcel";
import { withdrawPrints } from "@/lib/use-cases/prints/parcels/withdraw-prints";
import { inCustomerTransaction, type Transaction } from "../../transaction";
import type { Caller } from "../../users/logins";
import { recordAction } from "@/lib/use-cases/record-action";

function isOwed(line: OrderLineRow): boolean {
  return line.refundId === null && line.restorationId !== null;
}

/** What an admin may do with a parcel as it stands. The page and the routes both ask here. */
export function actionsOn({ status, wanted, recipient, isCancelRequested }: Parcel): PrintAction[] {
  if (isCancelRequested || wanted.length === 0) return [];
  if (status === "refused") return ["retry", "cancel"];
  if (OPEN_PRINT_STATUSES.includes(status)) return ["cancel"];
  return recipient && wanted.every(isOwed) ? ["reprint"] : [];
}

const REFUSALS: Record<PrintAction, string> = {
  retry:
    "Only prints that the lab has turned down can be retried. The shop retries the others by itself.",
  cancel: "These prints have shipped, or are cancelled or being cancelled already.",
  reprint:
    "Only shipped or cancelled prints can be reprinted, and not once they are refunded or their photo is deleted.",
};

async function withParcel(
  id: string,
  action: PrintAction,
  work: (tx: Transaction, parcel: Parcel) => Promise<void>,
): Promise<void> {
  const found = await loadParcel(await getDb(), id);
  if (!found) throw new ShopError("not_found", "Print order not found");
  await inCustomerTransaction(found.order.userId, async (tx) => {
    const parcel = await loadParcel(tx.db, id);
    if (!parcel || !actionsOn(parcel).includes(action))
      throw new ShopError("conflict", REFUSALS[action]);
    await work(tx, parcel);
  });
}

async function requeue(
  tx: Transaction,
  parcel: Parcel,
  attempt: number,
  recipient?: Recipient,
): Promise<void> {
  const unsent = { labOrderId: null, shipments: [], problem: null };
  await changeParcel(tx.db, parcel.id, { status: "queued", attempt, recipient, ...unsent });
  await cancelRemoval(tx.db, printFolder(parcel.id));
  tx.enqueue({ name: "fulfil-print-order", id: parcel.id });
}

/** Keeps the attempt, so that a lab that has the order after all does not print it twice. */
export function retryPrints(admin: Caller, id: string, recipient?: Recipient): Promise<void> {
  return withParcel(id, "retry", async (tx, parcel) => {
    await requeue(tx, parcel, parcel.attempt, recipient);
    await recordAction(tx.db, admin, "order.retry-print", parcel.orderId);
  });
}

/** The job refunds them once the lab has agreed. */
export function cancelPrints(admin: Caller, id: string): Promise<void> {
  return withParcel(id, "cancel", async (tx, parcel) => {
    await withdrawPrints(tx, eq(orderLines.printOrderId, id));
    await changeParcel(tx.db, id, { cancelRequestedBy: admin.id });
    await recordAction(tx.db, admin, "order.cancel-print", parcel.orderId);
  });
}

export function reprint(admin: Caller, id: string, recipient?: Recipient): Promise<void> {
  return withParcel(id, "reprint", async (tx, parcel) => {
    await requeue(tx, parcel, parcel.attempt + 1, recipient);
    await recordAction(
      tx.db,
      admin,
      "order.reprint",
      parcel.orderId,
      `attempt ${parcel.attempt + 1}`,
    );
  });
}
