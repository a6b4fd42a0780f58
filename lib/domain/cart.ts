import type { PrintSku } from "./prints/catalogue";
import type { Framing } from "./prints/layout";
import type { Recipient } from "./prints/recipient";
import type { Mode, ResultOption } from "./restorations";

/** Stripe takes 100 lines per payment; this leaves room for postage surcharges. */
export const MAX_CART_LINES = 90;

export interface CartItem {
  id: string;
  restorationId: string;
  quantity: 1;
  price: number;
  /** What comes off the price for the AI result that this job was made from. */
  credit: number;
  mode: Mode;
  restorationNote: string | null;
  restoration: { originalFileName: string };
}

export interface PrintCartItem extends Recipient, Framing {
  id: string;
  restorationId: string;
  option: ResultOption;
  /** Whether the photo has changed since. The print keeps the picture that was chosen. */
  isEarlierVersion: boolean;
  productSku: PrintSku;
  copies: number;
  pricePerCopy: number;
  totalPrice: number;
  width: number;
  height: number;
  unit: "mm";
  shippingMethod: "Budget";
  createdAt: string;
  restoration: { originalFileName: string };
}

export interface Totals {
  subtotal: number;
  discountPercent: number;
  discountAmount: number;
  credit: number;
  shipping: number;
  total: number;
}

export interface Cart extends Totals {
  items: CartItem[];
  printItems: PrintCartItem[];
}

export function cartCount(cart: Cart): number {
  return cart.items.length + cart.printItems.length;
}

export function cartBadge(count: number): string {
  return count > 99 ? "99+" : String(count);
}
