import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { cartItems, photos } from "@/db/schema";
import { MAX_CART_LINES, MAX_CART_LINES_UNCONFIRMED } from "@/lib/domain/orders/cart";
import { ShopError } from "@/lib/domain/errors";
import { idsOf } from "@/lib/domain/lists";
import { nameSome } from "@/lib/domain/photos/file-names";
import { type CartItem } from "@/lib/domain/replies/cart";
import { getPrices } from "@/lib/use-cases/money/get-prices";
import { findArtistCredit } from "../orders/artist-credit";
import { refuseIfBeingPaidFor } from "../orders/delayed-payments";
import { refuseIfBeingPrepared } from "@/lib/use-cases/photos/client-photos";
import { findOwnPhoto, photoNotFound, photoNotReady } from "@/lib/use-cases/photos/find-photo";
import { findUser } from "../users/find-user";
import { needsVerifiedEmail } from "../users/needs-verified-email";
import { editCart } from "./edit-cart";
import { presentCartItem } from "./get-cart";
import { loadCart } from "./load-cart";
import { priceCart } from "./price-cart";

export async function refuseIfOverfull(db: Database, userId: string): Promise<void> {
  const [most, remedy] = needsVerifiedEmail(await findUser(db, userId))
    ? [MAX_CART_LINES_UNCONFIRMED, "confirm your email address or check out"]
    : [MAX_CART_LINES, "check out"];
  if (priceCart(await loadCart(db, userId)).lines.length <= most) return;
  throw new ShopError(
    "conflict",
    `Your cart is full at ${most} items. Please ${remedy}, then add more.`,
  );
}

/** Gives the lines that were not in the cart yet. */
async function insertLines(db: Database, userId: string, ids: string[]): Promise<{ id: string }[]> {
  await refuseIfBeingPaidFor(db, ...ids);
  // A cart is shown by age, and the database's clock stands still within a transaction.
  const lines = ids.map((restorationId, index) => ({
    userId,
    restorationId,
    createdAt: sql`now() + ${index}::int * interval '1 microsecond'`,
  }));
  return db
    .insert(cartItems)
    .values(lines)
    .onConflictDoUpdate({
      target: cartItems.restorationId,
      set: { removedAt: null, createdAt: sql`excluded.created_at` },
      setWhere: isNotNull(cartItems.removedAt),
    })
    .returning();
}

/** All or none, passing over those that are in the cart or paid for already. */
export function addManyToCart(userId: string, ids: string[]): Promise<{ count: number }> {
  return editCart(userId, async (db) => {
    const found = await db
      .select()
      .from(photos)
      .where(and(eq(photos.userId, userId), inArray(photos.id, ids)));
    if (found.length < ids.length) throw photoNotFound();

    const unpaid = found.filter((photo) => !photo.paidOrderId);
    const unfinished = unpaid.filter((photo) => photo.status !== "completed");
    if (unfinished.length > 0) {
      const names = nameSome(unfinished.map((photo) => photo.originalFileName));
      throw new ShopError("not_ready", `We have not finished restoring ${names} yet.`);
    }
    unpaid.forEach(refuseIfBeingPrepared);
    if (unpaid.length === 0) return { count: 0 };

    const unpaidIds = new Set(idsOf(unpaid));
    const added = await insertLines(
      db,
      userId,
      ids.filter((each) => unpaidIds.has(each)),
    );
    await refuseIfOverfull(db, userId);
    return { count: added.length };
  });
}

export function addToCart(userId: string, restorationId: string): Promise<CartItem> {
  return editCart(userId, async (db) => {
    const photo = await findOwnPhoto(db, userId, restorationId);
    // Clients tell these refusals apart by the words "paid restoration" and "already in cart".
    if (photo.paidOrderId)
      throw new ShopError("already_paid", "Cannot add a paid restoration to the cart");
    if (photo.status !== "completed") throw photoNotReady();
    refuseIfBeingPrepared(photo);

    const [item] = await insertLines(db, userId, [photo.id]);
    if (!item) throw new ShopError("already_in_cart", "This restoration is already in cart");
    await refuseIfOverfull(db, userId);
    const credit = await findArtistCredit(db, photo);
    return presentCartItem({ item, photo, credit }, await getPrices(db));
  });
}
