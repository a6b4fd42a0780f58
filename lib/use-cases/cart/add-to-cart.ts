import { eq, isNotNull } from "drizzle-orm";
import type { Database } from "@/db/database";
import { cartItems, printCartItems } from "@/db/schema";
import { MAX_CART_LINES } from "@/lib/domain/cart";
import { ShopError } from "@/lib/domain/errors";
import type { CartItem, PrintCartItem } from "@/lib/domain/replies/cart";
import type { NewPrint } from "@/lib/domain/schemas/cart";
import { findPrintablePhoto } from "@/lib/use-cases/restorations/relatives-prints";
import { findArtistCredit } from "../orders/artist-credit";
import { refuseIfBeingPaidFor } from "../orders/delayed-payments";
import { findOwnRestoration, restorationNotReady } from "../restorations/find-restoration";
import { checkOption } from "../restorations/result-files";
import { refuseIfBeingApplied } from "../studio/find-touch-up";
import { editCart } from "./edit-cart";
import { presentCartItem, presentPrintItem } from "./get-cart";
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
    const photo = await findOwnRestoration(db, userId, restorationId);
    // Clients tell these refusals apart by the words "paid restoration" and "already in cart".
    if (photo.paidOrderId)
      throw new ShopError("already_paid", "Cannot add a paid restoration to the cart");
    if (photo.status !== "completed") throw restorationNotReady();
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
    return presentCartItem({ item, photo, credit: await findArtistCredit(db, photo) });
  });
}

/** With an `id`, sending the print again replaces that line, so a retry cannot double it. */
export function addPrintToCart(userId: string, print: NewPrint): Promise<PrintCartItem> {
  const { id, restorationId, option, productSku, copies, fit, cropPosition, ...recipient } = print;
  return editCart(userId, async (db) => {
    const photo = await findPrintablePhoto(db, userId, restorationId);
    if (!photo.paidOrderId) {
      throw new ShopError(
        "payment_required",
        "Please pay for this restoration before ordering prints of it",
      );
    }
    await refuseIfBeingApplied(db, photo.id);

    const line = {
      restorationId,
      recipient,
      version: photo.version,
      option: checkOption(photo, option),
      sku: productSku,
      copies,
      fit,
      cropPosition,
    };
    const [item] = await db
      .insert(printCartItems)
      .values({ id, userId, ...line })
      .onConflictDoUpdate({
        target: printCartItems.id,
        set: { ...line, removedAt: null },
        setWhere: eq(printCartItems.userId, userId),
      })
      .returning();
    if (!item) throw new ShopError("not_found", "That item is not in your cart");
    await refuseIfOverfull(db, userId);
    return presentPrintItem({ item, photo });
  });
}
