import { and, eq, isNotNull, isNull } from "drizzle-orm";
import type { Database } from "@/db/database";
import { artistEarnings, artistRates, users } from "@/db/schema";
import { formatMonth } from "@/lib/domain/admin/months";
import { ShopError } from "@/lib/domain/errors";
import { formatCents, toCents } from "@/lib/domain/money/money";
import { sum } from "@/lib/domain/numbers";
import { countOf } from "@/lib/domain/plural";
import type { ArtistRate } from "@/lib/domain/schemas/money";
import { isEarnedIn } from "@/lib/use-cases/money/artist-earnings";
import { recordAction } from "@/lib/use-cases/record-action";
import { inCustomerTransaction, inTransaction } from "@/lib/use-cases/transaction";
import type { Caller } from "@/lib/use-cases/users/logins";

async function correctUnpaidJobs(
  db: Database,
  admin: Caller,
  artistId: string,
  { from, to }: { from: number; to: number },
): Promise<void> {
  if (from === to) return;
  const { id, cents, paidAt } = artistEarnings;
  const corrected = await db
    .update(artistEarnings)
    .set({ cents: to })
    .where(and(eq(artistEarnings.artistId, artistId), eq(cents, from), isNull(paidAt)))
    .returning({ id });
  if (corrected.length === 0) return;
  const detail = `${countOf(corrected.length, "job")} from ${formatCents(from)} to ${formatCents(to)}`;
  await recordAction(db, admin, "user.correct-pay", artistId, detail);
}

/** For jobs from now on, for earlier ones that had no rate, and for unpaid ones at a corrected rate. */
export function setArtistRate(
  admin: Caller,
  artistId: string,
  { rate, correctedRates }: ArtistRate,
): Promise<void> {
  const cents = toCents(rate);
  return inCustomerTransaction(artistId, async ({ db }) => {
    if ((await db.$count(users, eq(users.id, artistId))) === 0)
      throw new ShopError("not_found", "Artist not found");
    await db
      .insert(artistRates)
      .values({ artistId, cents })
      .onConflictDoUpdate({ target: artistRates.artistId, set: { cents } });
    await db
      .update(artistEarnings)
      .set({ cents })
      .where(and(eq(artistEarnings.artistId, artistId), isNull(artistEarnings.cents)));
    await recordAction(db, admin, "user.rate", artistId, `${formatCents(cents)} a job`);
    for (const wrongRate of correctedRates)
      await correctUnpaidJobs(db, admin, artistId, { from: toCents(wrongRate), to: cents });
  });
}

/** The money itself moves outside the shop. A job delivered since the page was read stops this. */
export function markArtistPaid(
  admin: Caller,
  artistId: string,
  month: string,
  expectedAmount: number,
): Promise<void> {
  return inTransaction(async ({ db }) => {
    const { cents, paidAt } = artistEarnings;
    const paid = await db
      .update(artistEarnings)
      .set({ paidAt: new Date() })
      .where(
        and(
          eq(artistEarnings.artistId, artistId),
          isEarnedIn(month),
          isNull(paidAt),
          isNotNull(cents),
        ),
      )
      .returning({ cents });
    const total = sum(paid.map((job) => job.cents ?? 0));
    if (paid.length === 0)
      throw new ShopError("conflict", `Nothing is owed for ${formatMonth(month)}.`);
    if (total !== toCents(expectedAmount))
      throw new ShopError(
        "conflict",
        `${formatCents(total)} is owed now. Nothing was marked as paid; please check it again.`,
      );
    await recordAction(
      db,
      admin,
      "user.pay",
      artistId,
      `${formatCents(total)} for ${formatMonth(month)}`,
    );
  });
}
