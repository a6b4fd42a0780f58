import { and, eq, ne } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type OrderLineRow, type OrderRow, type RefundRow, refunds } from "@/db/schema";
import { type Cents, spread } from "@/lib/domain/money/money";
import { sum } from "@/lib/domain/numbers";
import { linesOf } from "./find-order";

/** What each line really cost: after the discount, with its share of any tax. */
export function costsOf(order: OrderRow, lines: OrderLineRow[]): Cents[] {
  return spread(
    order.chargedCents,
    lines.map((line) => line.totalCents),
  );
}

/** Those that have been made or are on their way. */
export function standingRefundsOf(db: Database, order: OrderRow): Promise<RefundRow[]> {
  return db
    .select()
    .from(refunds)
    .where(and(eq(refunds.orderId, order.id), ne(refunds.status, "failed")));
}

export function totalOf(some: { amountCents: Cents }[]): Cents {
  return sum(some.map(({ amountCents }) => amountCents));
}

export async function unrefundedCents(db: Database, order: OrderRow): Promise<Cents> {
  return order.chargedCents - totalOf(await standingRefundsOf(db, order));
}

/** Each line is paid back once, and never more than is left after what is `promised` already. */
export async function priceRefund(
  db: Database,
  order: OrderRow,
  chosen: Pick<OrderLineRow, "id">[],
  promised: Cents = 0,
): Promise<{ lines: OrderLineRow[]; cents: Cents }> {
  const all = await linesOf(db, order.id);
  const isDue = (line: OrderLineRow): boolean =>
    !line.refundId && chosen.some(({ id }) => id === line.id);
  const cost = sum(costsOf(order, all).filter((_, index) => isDue(all[index])));
  const left = (await unrefundedCents(db, order)) - promised;
  return { lines: all.filter(isDue), cents: Math.max(0, Math.min(left, cost)) };
}

/** Stripe refunds no payment whose dispute is open or lost. An inquiry is no obstacle. */
export function isDisputed({ dispute }: OrderRow): boolean {
  return dispute === "open" || dispute === "lost";
}
