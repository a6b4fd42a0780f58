import type { CouponValue } from "./coupons";
import { type Cents, percentOf, spread } from "./money";
import { sum } from "@/lib/domain/numbers";
import type { LineKind } from "@/lib/domain/orders/orders";

/** The least that Stripe charges in dollars. */
export const LEAST_CHARGE: Cents = 50;

export interface BillItem {
  kind: LineKind;
  quantity: number;
  unitCents: Cents;
  discountCents?: Cents;
  creditCents?: Cents;
}

export interface LineAmounts extends Required<BillItem> {
  couponCents: Cents;
  /** Its part of a bill that was too small to charge. */
  waivedCents: Cents;
  totalCents: Cents;
}

function isCovered({ kind }: BillItem, coupon: CouponValue): boolean {
  return kind === "restoration" || (kind === "print" && coupon.coversPrints);
}

function couponShares(items: BillItem[], owed: Cents[], coupon: CouponValue | null): Cents[] {
  const covered = items.map((item, index) => (coupon && isCovered(item, coupon) ? owed[index] : 0));
  const offered = coupon?.amountCents ?? percentOf(sum(covered), coupon?.percent ?? 0);
  return spread(Math.min(offered, sum(covered)), covered);
}

/**
 * The one rule for reductions. The batch discount and the credit come off first, and the coupon off
 * what they leave. A bill that ends up under the least charge is waived.
 */
export function makeBill<Item extends BillItem>(
  items: Item[],
  coupon: CouponValue | null,
): (Item & LineAmounts)[] {
  const reduced = items.map((item) => {
    const { quantity, unitCents, discountCents = 0 } = item;
    const left = quantity * unitCents - discountCents;
    // The AI result may have cost more than the artist's work does today.
    const creditCents = Math.min(item.creditCents ?? 0, left);
    return { discountCents, creditCents, owed: left - creditCents };
  });
  const owedFirst = reduced.map(({ owed }) => owed);
  const shares = couponShares(items, owedFirst, coupon);
  const isWaived = sum(owedFirst) - sum(shares) < LEAST_CHARGE;

  return items.map((item, index) => {
    const { discountCents, creditCents, owed } = reduced[index];
    const due = owed - shares[index];
    return {
      ...item,
      discountCents,
      creditCents,
      couponCents: shares[index],
      waivedCents: isWaived ? due : 0,
      totalCents: isWaived ? 0 : due,
    };
  });
}
