import { getDb } from "@/db/client";
import { toDollars } from "@/lib/domain/money";
import { MODE_PLANS } from "@/lib/domain/pricing";
import { PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import type { Cart, CartItem, PrintCartItem } from "@/lib/domain/replies/cart";
import { totalsOf } from "../orders/totals";
import { loadCart, type StoredCart } from "./load-cart";
import { priceCart } from "./price-cart";

export function presentCartItem({ item, photo, credit }: StoredCart["items"][number]): CartItem {
  return {
    id: item.id,
    restorationId: photo.id,
    quantity: 1,
    price: toDollars(MODE_PLANS[photo.mode].priceCents),
    credit: toDollars(credit?.cents ?? 0),
    mode: photo.mode,
    restorationNote: photo.restorationNote,
    restoration: { originalFileName: photo.originalFileName },
  };
}

export function presentPrintItem({ item, photo }: StoredCart["prints"][number]): PrintCartItem {
  const { priceCents, millimetres } = PRINT_PRODUCTS[item.sku];
  return {
    id: item.id,
    restorationId: photo.id,
    option: item.option,
    isEarlierVersion: item.version !== photo.version,
    productSku: item.sku,
    copies: item.copies,
    pricePerCopy: toDollars(priceCents),
    totalPrice: toDollars(priceCents * item.copies),
    ...millimetres,
    unit: "mm",
    fit: item.fit,
    cropPosition: item.cropPosition,
    ...item.recipient,
    shippingMethod: "Budget",
    createdAt: item.createdAt.toISOString(),
    restoration: { originalFileName: photo.originalFileName },
  };
}

export async function getCart(userId: string): Promise<Cart> {
  const cart = await loadCart(await getDb(), userId);
  const { lines, discountPercent } = priceCart(cart);
  return {
    items: cart.items.map(presentCartItem),
    printItems: cart.prints.map(presentPrintItem),
    ...totalsOf(lines, discountPercent),
  };
}
