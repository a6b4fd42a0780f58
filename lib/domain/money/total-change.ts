import { formatDollars } from "./money";
import type { Order } from "@/lib/domain/replies/orders";

function causeOf(before: Order, after: Order): string {
  const goodsOf = ({ lines }: Order): string =>
    JSON.stringify(
      lines
        .filter(({ cartItemId }) => cartItemId)
        .map(({ cartItemId, quantity, print }) => [
          cartItemId,
          quantity,
          print?.delivery,
          print?.recipient,
        ]),
    );
  const pricesOf = ({ subtotal, discountPercent, shipping }: Order): string =>
    [subtotal, discountPercent, shipping].join();

  if (goodsOf(before) !== goodsOf(after)) return "your cart has changed";
  if (pricesOf(before) !== pricesOf(after)) return "our prices have changed";
  if (before.credit !== after.credit) return "your credit has changed";
  return after.couponAmount > 0 ? "your coupon has changed" : "your coupon no longer applies";
}

/** For a checkout that has taken the place of the one on screen. Null if it costs the same. */
export function describeTotalChange(before: Order, after: Order): string | null {
  if (before.total === after.total) return null;
  const [was, is] = [before.total, after.total].map(formatDollars);
  return `Your total is now ${is} instead of ${was}, because ${causeOf(before, after)}.`;
}
