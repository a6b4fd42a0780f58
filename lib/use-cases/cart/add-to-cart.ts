import { isNotNull } from "drizzle-orm";
import type { Database } from "@/db/database";
import { cartItems } from "@/db/schema";
import { MAX_CART_LINES } from "@/lib/domain/orders/cart";
import { ShopError } from "@/lib/domain/errors";
import { type CartItem } from "@/lib/domain/replies/cart";
import { getPrices } from "@/lib/use-cases/money/get-prices";
import { findArtistCredit } from "../orders/artist-credit";
import { refuseIfBeingPaidFor } from "../orders/delayed-payments";
import { findOwnPhoto, photoNotReady } from "@/lib/use-cases/photos/find-photo";
import { refuseIfBeingPrepared } from "@/lib/use-cases/photos/client-photos";
import { editCart } from "./edit-cart";
import { presentCartItem } from "./get-cart";
import { loadCart } from "./load-cart";
import { priceCart } from "./price-cart";

export async function refuseIfOverfull(db: Database, userId: string): Promise<void> {
  if (priceCart(await loadCart(db, userId)).lines.length <= MAX_CART_LINES) return;
  throw new ShopError(
    "conflict",
    `Your cart is full at ${MAX_CART_LINES} items. Please check out, then add more.`,
  );
}

export function addToCart(userId: string, restorationId: string): Promise<CartItem> {
  return editCart(userId, async (db) => {
    const photo = await findOwnPhoto(db, userId, restorationId);
    // Clients tell these refusals apart by the words "paid restoration" and "already in cart".
    if (photo.paidOrderId)
      throw new ShopError("already_paid", "Cannot add a paid restoration to the cart");
    if (photo.status !== "completed") throw photoNotReady();
    refuseIfBeingPrepared(photo);
    await refuseIfBeingPaidFor(db, photo.id);

    const [item] = await db
      .insert(cartItems)
      .values({ userId, restorationId })
      .onConflictDoUpdate({
        target: cartItems.restorationId,
        set: { removedAt: null, createdAt: new Date() },
        setWhere: isNotNull(cartItems.removedAt),
      })
      .returning();
    if (!item) throw new ShopError("already_in_cart", "This restoration is already in cart");
    await refuseIfOverfull(db, userId);
    const credit = await findArtistCredit(db, photo);
    return presentCartItem({ item, photo, credit }, await getPrices(db));
  });
}
