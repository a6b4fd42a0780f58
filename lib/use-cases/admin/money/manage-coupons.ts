import { count, desc, eq, like, not } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type CouponRow, coupons, orders } from "@/db/schema";
import { couponPath, describeCoupon, stateOfCoupon } from "@/lib/domain/money/coupons";
import { ShopError } from "@/lib/domain/errors";
import { toCents, toDollars } from "@/lib/domain/money/money";
import type { Coupon, CouponList } from "@/lib/domain/replies/money";
import type { CouponFields, CouponsQuery } from "@/lib/domain/schemas/money";
import { getSettings } from "@/lib/env";
import { offsetOf, pagingOf } from "@/lib/use-cases/admin/listing";
import { usesCoupon } from "@/lib/use-cases/cart/cart-coupon";
import { closeCheckoutsOutdatedByCoupon } from "@/lib/use-cases/cart/outdated-checkouts";
import { recordAction } from "@/lib/use-cases/record-action";
import { containing, countWhere, sumOf } from "@/lib/use-cases/sql-parts";
import { inTransaction } from "@/lib/use-cases/transaction";
import type { Caller } from "@/lib/use-cases/users/logins";

async function presentCoupon(db: Database, row: CouponRow): Promise<Coupon> {
  const isHeld = eq(orders.status, "pending");
  const [{ taken, held, givenCents }] = await db
    .select({
      taken: count(),
      held: countWhere(isHeld),
      givenCents: sumOf(orders.couponCents, not(isHeld)),
    })
    .from(orders)
    .where(usesCoupon(row.id));
  const { amountCents, createdAt, ...fields } = row;
  return {
    ...fields,
    amount: amountCents && toDollars(amountCents),
    description: describeCoupon(row),
    state: stateOfCoupon(row, taken, new Date()),
    link: getSettings().appUrl + couponPath(row.code, row.source, row.campaign),
    uses: taken - held,
    held,
    given: toDollars(givenCents),
  };
}

export async function listCoupons(query: CouponsQuery): Promise<CouponList> {
  const db = await getDb();
  const filter = like(coupons.code, containing(query.search.toUpperCase()));
  const rows = await db
    .select()
    .from(coupons)
    .where(filter)
    .orderBy(desc(coupons.createdAt), coupons.id)
    .limit(query.limit)
    .offset(offsetOf(query));
  const presented = [];
  for (const row of rows) presented.push(await presentCoupon(db, row));
  return { coupons: presented, ...pagingOf(query, await db.$count(coupons, filter)) };
}

function describeTerms(row: CouponRow): string {
  const terms = [
    describeCoupon(row),
    row.firstDay && `from ${row.firstDay}`,
    row.lastDay && `until ${row.lastDay}`,
    row.maxUses && `${row.maxUses} in all`,
    row.maxUsesPerCustomer && `${row.maxUsesPerCustomer} per customer`,
    !row.isActive && "switched off",
  ];
  return `${row.code}: ${terms.filter(Boolean).join(", ")}`;
}

function columnsOf({ amount, ...fields }: CouponFields): typeof coupons.$inferInsert {
  return { ...fields, amountCents: amount && toCents(amount) };
}

export function createCoupon(admin: Caller, fields: CouponFields): Promise<Coupon> {
  return inTransaction(async ({ db }) => {
    const [row] = await db
      .insert(coupons)
      .values(columnsOf(fields))
      .onConflictDoNothing()
      .returning();
    if (!row) throw new ShopError("conflict", `There is a coupon ${fields.code} already.`);
    await recordAction(db, admin, "shop.coupon", null, describeTerms(row));
    return presentCoupon(db, row);
  });
}

/** Paid orders keep what it gave them. */
export async function changeCoupon(
  admin: Caller,
  id: string,
  fields: CouponFields,
): Promise<Coupon> {
  const changed = await inTransaction(async ({ db }) => {
    const [before] = await db.select().from(coupons).where(eq(coupons.id, id));
    if (!before) throw new ShopError("not_found", "Coupon not found");
    if (before.code !== fields.code)
      throw new ShopError(
        "conflict",
        "A coupon's code cannot change, since its links would break. Please make a new coupon.",
      );
    const [row] = await db
      .update(coupons)
      .set(columnsOf(fields))
      .where(eq(coupons.id, id))
      .returning();
    await recordAction(db, admin, "shop.coupon", null, describeTerms(row));
    return row;
  });
  await closeCheckoutsOutdatedByCoupon(id);
  return presentCoupon(await getDb(), changed);
}
