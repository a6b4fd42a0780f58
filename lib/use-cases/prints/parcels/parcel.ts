import { and, eq, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import {
  type OrderLineRow,
  orderLines,
  type OrderRow,
  orders,
  type PrintOrderRow,
  printOrders,
} from "@/db/schema";
import { sha256 } from "@/lib/runtime/secrets";
import { printProblemMail } from "@/lib/use-cases/mail/order-messages";
import { mailShop } from "@/lib/use-cases/mail/queue-mail";
import { findLines } from "@/lib/use-cases/orders/find-order";
import type { Transaction } from "@/lib/use-cases/transaction";

/** A print order with all that its job needs to know. */
export interface Parcel extends PrintOrderRow {
  order: OrderRow;
  lines: OrderLineRow[];
  /** The print lines that have not been withdrawn. */
  wanted: OrderLineRow[];
}

export async function loadParcel(db: Database, printOrderId: string): Promise<Parcel | null> {
  const [found] = await db
    .select({ printOrder: printOrders, order: orders })
    .from(printOrders)
    .innerJoin(orders, eq(orders.id, printOrders.orderId))
    .where(eq(printOrders.id, printOrderId));
  if (!found) return null;
  const lines = await findLines(db, eq(orderLines.printOrderId, printOrderId));
  const wanted = lines.filter((line) => line.kind === "print" && !line.revokedAt);
  return { ...found.printOrder, order: found.order, lines, wanted };
}

export async function changeParcel(
  db: Database,
  id: string,
  changes: Partial<PrintOrderRow>,
): Promise<void> {
  await db.update(printOrders).set(changes).where(eq(printOrders.id, id));
}

/** Guards a write against another job that has moved the parcel on since it was loaded. */
export function isUnchanged({ id, status, attempt }: PrintOrderRow): SQL | undefined {
  return and(
    eq(printOrders.id, id),
    eq(printOrders.status, status),
    eq(printOrders.attempt, attempt),
  );
}

/** Notes the problem for the back office, and mails the shop once about it. */
export async function reportProblem(
  tx: Transaction,
  parcel: PrintOrderRow,
  problem: string,
): Promise<void> {
  await changeParcel(tx.db, parcel.id, { problem });
  const onceKey = `print-problem:${parcel.id}:${parcel.attempt}:${sha256(problem)}`;
  await mailShop(tx, printProblemMail(parcel.orderId, problem), { onceKey });
}
