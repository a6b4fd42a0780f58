import { and, eq, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { cartItems, orderLines, printCartItems } from "@/db/schema";
import type { CartItem, PrintCartItem } from "@/lib/domain/cart";
import { ShopError } from "@/lib/domain/errors";
import { closeCheckout } from "../orders/close-checkout";
import { getCart } from "./get-cart";

// Each change first closes a checkout that holds the line, so its old price cannot be paid.

type CartTable = typeof cartItems | typeof printCartItems;

function itemNotFound(): ShopError {
  return new ShopError("not_found", "That item is no longer in your cart");
}

function isOwnItem(table: CartTable, userId: string, itemId: string): SQL | undefined {
  return and(eq(table.id, itemId), eq(table.userId, userId));
}

async function removeFrom(table: CartTable, userId: string, itemId: string): Promise<void> {
  await closeCheckout(userId, eq(orderLines.cartItemId, itemId));
  const db = await getDb();
  const removed = await db
    .delete(table)
    .where(isOwnItem(table, userId, itemId))
    .returning({ id: table.id });
  if (removed.length === 0) throw itemNotFound();
}

export function removeCartItem(userId: string, itemId: string): Promise<void> {
  return removeFrom(cartItems, userId, itemId);
}

export function removePrintItem(userId: string, itemId: string): Promise<void> {
  return removeFrom(printCartItems, userId, itemId);
}

export async function getCartItem(userId: string, itemId: string): Promise<CartItem> {
  const item = (await getCart(userId)).items.find(({ id }) => id === itemId);
  if (!item) throw itemNotFound();
  return item;
}

export async function setPrintCopies(
  userId: string,
  itemId: string,
  copies: number,
): Promise<PrintCartItem> {
  await closeCheckout(userId, eq(orderLines.cartItemId, itemId));
  const db = await getDb();
  await db
    .update(printCartItems)
    .set({ copies })
    .where(isOwnItem(printCartItems, userId, itemId));
  const item = (await getCart(userId)).printItems.find(({ id }) => id === itemId);
  if (!item) throw itemNotFound();
  return item;
}

export async function clearPrints(userId: string): Promise<void> {
  await closeCheckout(userId, eq(orderLines.kind, "print"));
  const db = await getDb();
  await db.delete(printCartItems).where(eq(printCartItems.userId, userId));
}

export async function clearCart(userId: string): Promise<void> {
  await closeCheckout(userId);
  const db = await getDb();
  await db.delete(cartItems).where(eq(cartItems.userId, userId));
  await db.delete(printCartItems).where(eq(printCartItems.userId, userId));
}
