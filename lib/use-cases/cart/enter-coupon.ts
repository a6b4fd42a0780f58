import { eq } from "drizzle-orm";
import { cartCoupons, coupons } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { Cart } from "@/lib/domain/replies/cart";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { findCouponProblem } from "./cart-coupon";
import { editCart } from "./edit-cart";
import { getCart } from "./get-cart";

/** A cart has one coupon, so this replaces any other. */
export async function enterCoupon(userId: string, code: string): Promise<Cart> {
  await countAttempt("couponByAccount", userId);
  await editCart(userId, async (db) => {
    const [coupon] = await db.select().from(coupons).where(eq(coupons.code, code));
    if (!coupon)
      throw new ShopError(
        "not_found",
        `We do not know the coupon ${code}. Please check its spelling.`,
      );
    const problem = await findCouponProblem(db, userId, coupon);
    if (problem) throw new ShopError("conflict", problem);
    await db
      .insert(cartCoupons)
      .values({ userId, couponId: coupon.id })
      .onConflictDoUpdate({ target: cartCoupons.userId, set: { couponId: coupon.id } });
  });
  return getCart(userId);
}

export async function removeCoupon(userId: string): Promise<void> {
  await editCart(userId, (db) => db.delete(cartCoupons).where(eq(cartCoupons.userId, userId)));
}
