import type { Cart } from "@/lib/domain/replies/cart";

/** Two full batches, and some prints. */
export const MAX_CART_LINES = 500;
export const MAX_CART_LINES_UNCONFIRMED = 90;

export function cartCount(cart: Cart): number {
  return cart.items.length + cart.printItems.length;
}

export function cartBadge(count: number): string {
  return count > 99 ? "99+" : String(count);
}
