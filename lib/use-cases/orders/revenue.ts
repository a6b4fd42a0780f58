import { and, eq, isNotNull, sql, type SQL } from "drizzle-orm";
import { type OrderRow, orders } from "@/db/schema";
import type { Cents } from "@/lib/domain/money/money";
import { getSettings } from "@/lib/env";
import { sumOf } from "@/lib/use-cases/sql-parts";

/** What the shop kept of an order. A refund counts against the day of the sale. */
export const keptCents = sql<number>`case when ${orders.dispute} = 'lost' then 0 else ${orders.chargedCents} - ${orders.refundedCents} end`;

/** The same, for a row that has been loaded. */
export function keptCentsOf({ dispute, chargedCents, refundedCents }: OrderRow): Cents {
  return dispute === "lost" ? 0 : chargedCents - refundedCents;
}

/** Test payments count only while the shop takes no real ones. */
export function isSale(): SQL | undefined {
  const takesRealMoney = getSettings().stripe?.isLive;
  return and(isNotNull(orders.paidAt), takesRealMoney ? eq(orders.isTest, false) : undefined);
}

export function revenueCents(condition?: SQL): SQL<number> {
  return sumOf(keptCents, condition);
}
