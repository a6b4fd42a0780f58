import { and, eq, inArray, isNull, lt } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { cartItems, printCartItems } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { Cart, CartItem } from "@/lib/domain/replies/cart";
import { ago, HOUR } from "@/lib/domain/time";
import { refuseIfOverfull } from "./add-to-cart";
import { editCart } from "./edit-cart";
import { getCart } from "./get-cart";
import { loadCart } from "./load-cart";

const CART_TABLES = [cartItems, printCartItems];
type CartTable = (typeof CART_TABLES)[number];

const UNDO_PERIOD = HOUR;

export function itemNotFound(): ShopError {
  return new ShopError("not_found", "That item is no longer in your cart");
}

/** One of the customer's lines, or without an id all of them. Returns how many there were. */
async function markRemoved(
  db: Database,
  table: CartTable,
  userId: string,
  itemId?: string,
): Promise<number> {
  const isNamed = itemId ? eq(table.id, itemId) : undefined;
  const removed = await db
    .update(table)
    .set({ removedAt: new Date() })
    .where(and(eq(table.userId, userId), isNull(table.removedAt), isNamed))
    .returning({ id: table.id });
  return removed.length;
}

/** Prints of an unpaid photo leave with it, since they cannot be bought without it. */
export function removeCartItem(userId: string, itemId: string): Promise<void> {
  return editCart(userId, async (db) => {
    const { items, prints } = await loadCart(db, userId);
    const photoId = items.find(({ item }) => item.id === itemId)?.photo.id;
    if ((await markRemoved(db, cartItems, userId, itemId)) === 0) throw itemNotFound();
    for (const { item } of prints)
      if (item.restorationId === photoId) await markRemoved(db, printCartItems, userId, item.id);
  });
}

/** As `removeCartItem`, by the photos' ids. Those that are not in the cart are passed over. */
export function removeManyFromCart(userId: string, photoIds: string[]): Promise<{ count: number }> {
  return editCart(userId, async (db) => {
    const { items } = await loadCart(db, userId);
    const leaving = items.map(({ photo }) => photo.id).filter((id) => photoIds.includes(id));
    for (const table of CART_TABLES) {
      const isLeaving = and(eq(table.userId, userId), inArray(table.restorationId, leaving));
      await db
        .update(table)
        .set({ removedAt: new Date() })
        .where(and(isLeaving, isNull(table.removedAt)));
    }
    return { count: leaving.length };
  });
}

export function removePrintItem(userId: string, itemId: string): Promise<void> {
  return editCart(userId, async (db) => {
    if ((await markRemoved(db, printCartItems, userId, itemId)) === 0) throw itemNotFound();
  });
}

export async function clearPrints(userId: string): Promise<void> {
  await editCart(userId, (db) => markRemoved(db, printCartItems, userId));
}

export function clearCart(userId: string): Promise<void> {
  return editCart(userId, async (db) => {
    for (const table of CART_TABLES) await markRemoved(db, table, userId);
  });
}

/** Puts removed lines back as they were: all of them, or none. */
export async function putBack(userId: string, itemIds: string[]): Promise<Cart> {
  await editCart(userId, async (db) => {
    for (const table of CART_TABLES) {
      await db
        .update(table)
        .set({ removedAt: null })
        .where(and(eq(table.userId, userId), inArray(table.id, itemIds)));
    }
    const { items, prints } = await loadCart(db, userId);
    const present = new Set([...items, ...prints].map(({ item }) => item.id));
    if (!itemIds.every((id) => present.has(id))) {
      throw new ShopError(
        "not_found",
        "That item cannot be put back any more. Please add it again from its photo.",
      );
    }
    await refuseIfOverfull(db, userId);
  });
  return getCart(userId);
}

export async function forgetRemovedLines(): Promise<void> {
  const db = await getDb();
  for (const table of CART_TABLES)
    await db.delete(table).where(lt(table.removedAt, ago(UNDO_PERIOD)));
}

export async function getCartItem(userId: string, itemId: string): Promise<CartItem> {
  const item = (await getCart(userId)).items.find(({ id }) => id === itemId);
  if (!item) throw itemNotFound();
  return item;
}
