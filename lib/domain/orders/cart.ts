import type { Cart } from "@/lib/domain/replies/cart";

/** Stripe takes 100 lines per payment; this leaves room for postage surcharges. */
export const MAX_CART_LINES = 90;

export function cartCount(cart: Cart): number {
  return cart.items.length + cart.printItems.length;
}

export function cartBadge(count: number): string {
  return count > 99 ? "99+" : String(count);
}
