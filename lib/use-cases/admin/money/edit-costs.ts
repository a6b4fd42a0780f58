import { and, eq } from "drizzle-orm";
import { adSpend } from "@/db/schema";
import { formatMonth } from "@/lib/domain/admin/months";
import { convertEstimates, type CostEstimates } from "@/lib/domain/costs";
import { ShopError } from "@/lib/domain/errors";
import { formatCents, toCents } from "@/lib/domain/money";
import type { AdSpend } from "@/lib/domain/schemas/money";
import { SOURCE_LABELS } from "@/lib/domain/tracking";
import { readMoneySetting, writeMoneySetting } from "@/lib/use-cases/money/money-settings";
import { recordAction } from "@/lib/use-cases/record-action";
import { inTransaction } from "@/lib/use-cases/transaction";
import type { Caller } from "@/lib/use-cases/users/logins";

/** Replaces the month's figure for that campaign. Zero removes it. */
export function enterAdSpend(admin: Caller, { amount, ...entry }: AdSpend): Promise<void> {
  const cents = toCents(amount);
  const { month, source, campaign } = adSpend;
  return inTransaction(async ({ db }) => {
    if (cents > 0)
      await db
        .insert(adSpend)
        .values({ ...entry, cents })
        .onConflictDoUpdate({ target: [month, source, campaign], set: { cents } });
    else
      await db
        .delete(adSpend)
        .where(and(eq(month, entry.month), eq(source, entry.source), eq(campaign, entry.campaign)));
    await recordAction(
      db,
      admin,
      "shop.ad-spend",
      null,
      `${formatCents(cents)} on ${SOURCE_LABELS[entry.source]} in ${formatMonth(entry.month)}`,
    );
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
