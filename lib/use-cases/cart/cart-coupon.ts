import { and, eq, inArray, notInArray, sql, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { cartCoupons, type CouponRow, coupons, orders } from "@/db/schema";
import { type CouponState, stateOfCoupon } from "@/lib/domain/money/coupons";
import { formatUtcDate } from "@/lib/domain/time";
import { isOpenCheckoutOf } from "@/lib/use-cases/orders/close-checkout";

export interface CartCoupon {
  row: CouponRow;
  /** Why it takes nothing off just now. */
  problem: string | null;
}

/** An open checkout holds a use, so that it can be paid at the price that it shows. */
export function usesCoupon(couponId: string): SQL | undefined {
  return and(eq(orders.couponId, couponId), notInArray(orders.status, ["expired", "failed"]));
}

export async function findCouponProblem(
  db: Database,
  userId: string,
  coupon: CouponRow,
): Promise<string | null> {
  const { id, code, firstDay, maxUses, maxUsesPerCustomer } = coupon;
  // Her own open checkout is closed before another opens, so it does not count against her.
  const isUse = and(usesCoupon(id), sql`(${isOpenCheckoutOf(userId)}) is not true`);
  const uses = maxUses === null ? 0 : await db.$count(orders, isUse);
  const problems: Record<CouponState, string | null> = {
    live: null,
    off: `The coupon ${code} is no longer valid.`,
    early: `The coupon ${code} starts on ${firstDay && formatUtcDate(firstDay)}.`,
    ended: `The coupon ${code} has expired.`,
    used_up: `The coupon ${code} has been used up.`,
  };
  const problem = problems[stateOfCoupon(coupon, uses, new Date())];
  if (problem || maxUsesPerCustomer === null) return problem;
  const ownUses = await db.$count(orders, and(isUse, eq(orders.userId, userId)));
  return ownUses >= maxUsesPerCustomer ? `You have already used the coupon ${code}.` : null;
}

function isCouponOf(db: Database, userId: string): SQL {
  const chosen = db
    .select({ id: cartCoupons.couponId })
    .from(cartCoupons)
    .where(eq(cartCoupons.userId, userId));
  return inArray(coupons.id, chosen);
}

export async function loadCartCoupon(db: Database, userId: string): Promise<CartCoupon | null> {
  const [row] = await db.select().from(coupons).where(isCouponOf(db, userId));
  return row ? { row, problem: await findCouponProblem(db, userId, row) } : null;
}

/** Makes the checkouts that want one coupon take turns, so that each counts the one before. */
export async function lockCartCoupon(db: Database, userId: string): Promise<void> {
  await db
    .select({ id: coupons.id })
    .from(coupons)
    .where(isCouponOf(db, userId))
    .for("no key update");
}
