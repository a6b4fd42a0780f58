import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type CouponRow, coupons, orders } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { COUPON_CODE, stateOfCoupon } from "@/lib/domain/money/coupons";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { usesCoupon } from "./cart-coupon";

/**
 * The coupon that a link carries, if a new customer could use it now. Anyone may ask, so an
 * address that tries many codes is told of none.
 */
export async function findOfferedCoupon(
  carried: string,
  address: string,
): Promise<CouponRow | null> {
  const code = carried.trim().toUpperCase();
  if (!COUPON_CODE.test(code)) return null;
  try {
    await countAttempt("couponByAddress", address);
  } catch (error) {
    if (error instanceof ShopError && error.code === "rate_limited") return null;
    throw error;
  }

  const db = await getDb();
  const [coupon] = await db.select().from(coupons).where(eq(coupons.code, code));
  if (!coupon) return null;
  const uses = coupon.maxUses === null ? 0 : await db.$count(orders, usesCoupon(coupon.id));
  return stateOfCoupon(coupon, uses, new Date()) === "live" ? coupon : null;
}
