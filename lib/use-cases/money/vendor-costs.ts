import { and, eq, sql, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type HostedCallRow, type OrderRow, users, vendorCosts } from "@/db/schema";
import {
  type CostEstimates,
  DEFAULT_ESTIMATES,
  estimateLabCost,
  type ParcelContents,
} from "@/lib/domain/money/costs";
import type { LabOrder } from "@/lib/providers/printing/lab";
import { readMoneySetting } from "./money-settings";

export async function getEstimates(db: Database): Promise<CostEstimates> {
  const { value } = await readMoneySetting<CostEstimates>(db, "estimates");
  return {
    cardPercent: value.cardPercent ?? DEFAULT_ESTIMATES.cardPercent,
    amounts: { ...DEFAULT_ESTIMATES.amounts, ...value.amounts },
    prints: { ...DEFAULT_ESTIMATES.prints, ...value.prints },
  };
}

/** A subquery, since the account may have gone while the vendor was answering. */
function existingCustomer(userId: string | null): SQL {
  return sql`(select ${users.id} from ${users} where ${users.id} = ${userId})`;
}

export async function noteHostedCost({
  id,
  userId,
}: Pick<HostedCallRow, "id" | "userId">): Promise<void> {
  const db = await getDb();
  const cents = (await getEstimates(db)).amounts.hostedCall;
  await db
    .insert(vendorCosts)
    .values({ kind: "hosted", reference: id, customerId: existingCustomer(userId), cents })
    .onConflictDoNothing();
}

/** An estimate, until the lab names its charges. A reprint is another order there, and costs again. */
export async function noteLabOrder(
  db: Database,
  labOrderId: string,
  order: OrderRow,
  contents: ParcelContents,
): Promise<void> {
  const cents = estimateLabCost(await getEstimates(db), contents);
  await db
    .insert(vendorCosts)
    .values({
      kind: "lab",
      reference: labOrderId,
      customerId: existingCustomer(order.userId),
      cents,
      isTest: order.isTest,
    })
    .onConflictDoNothing();
}

export async function noteLabCharges(
  db: Database,
  labOrderId: string,
  { status, chargedCents }: LabOrder,
): Promise<void> {
  if (chargedCents === null && status !== "cancelled") return;
  await db
    .update(vendorCosts)
    .set({ cents: chargedCents ?? 0, isReported: chargedCents !== null })
    .where(and(eq(vendorCosts.kind, "lab"), eq(vendorCosts.reference, labOrderId)));
}
