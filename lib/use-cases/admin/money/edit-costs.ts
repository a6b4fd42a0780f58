import { and, eq, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { adSpend } from "@/db/schema";
import { formatMonth } from "@/lib/domain/admin/months";
import { convertEstimates, type CostEstimates } from "@/lib/domain/money/costs";
import { ShopError } from "@/lib/domain/errors";
import { formatCents, toCents } from "@/lib/domain/money/money";
import type { AdSpend, AdSpendKey } from "@/lib/domain/schemas/money";
import { SOURCE_LABELS } from "@/lib/domain/marketing/tracking";
import { readMoneySetting, writeMoneySetting } from "@/lib/use-cases/money/money-settings";
import { recordAction } from "@/lib/use-cases/record-action";
import { inTransaction } from "@/lib/use-cases/transaction";
import type { Caller } from "@/lib/use-cases/users/logins";

function isEntry({ month, source, campaign }: AdSpendKey): SQL | undefined {
  return and(eq(adSpend.month, month), eq(adSpend.source, source), eq(adSpend.campaign, campaign));
}

function describeEntry({ month, source }: AdSpendKey): string {
  return `${SOURCE_LABELS[source]} in ${formatMonth(month)}`;
}

/** An edit may move an entry to another month or campaign, but not on top of another entry. */
async function removeEdited(db: Database, edited: AdSpendKey, target: AdSpendKey): Promise<void> {
  const removed = await db.delete(adSpend).where(isEntry(edited)).returning();
  const [other] = await db.select().from(adSpend).where(isEntry(target));
  if (removed.length === 0 || !other) return;
  throw new ShopError(
    "conflict",
    `That campaign already has ${formatCents(other.cents)} on ${describeEntry(other)}. Please edit that entry, and set this one to 0.`,
  );
}

/** Replaces the month's figure for that campaign. Zero removes it. */
export function enterAdSpend(
  admin: Caller,
  { amount, replaces, ...entry }: AdSpend,
): Promise<void> {
  const cents = toCents(amount);
  const { month, source, campaign } = adSpend;
  return inTransaction(async ({ db }) => {
    if (replaces) await removeEdited(db, replaces, entry);
    if (cents > 0)
      await db
        .insert(adSpend)
        .values({ ...entry, cents })
        .onConflictDoUpdate({ target: [month, source, campaign], set: { cents } });
    else await db.delete(adSpend).where(isEntry(entry));
    const detail = `${formatCents(cents)} on ${describeEntry(entry)}`;
    await recordAction(db, admin, "shop.ad-spend", null, detail);
  });
}

export function changeEstimates(admin: Caller, inDollars: CostEstimates): Promise<void> {
  return inTransaction(async ({ db }) => {
    const { revision } = await readMoneySetting(db, "estimates");
    if (!(await writeMoneySetting(db, "estimates", convertEstimates(inDollars, toCents), revision)))
      throw new ShopError("conflict", "The estimates have just been changed in another window.");
    await recordAction(db, admin, "shop.estimates", null);
  });
}
