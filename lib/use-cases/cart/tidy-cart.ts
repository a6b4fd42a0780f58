import { and, eq, inArray, isNull, ne, not, notInArray, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { cartItems, printCartItems, photos } from "@/db/schema";
import { printsOnSale } from "@/lib/domain/money/price-list";
import { isPrintableBy } from "@/lib/use-cases/photos/relatives-prints";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import {
  nameOfPrint,
  takePhotosOut,
  takePrintsOut,
  tellCustomers,
} from "../orders/take-out-of-carts";
import { loadCart, type StoredCart } from "./load-cart";

function isInCartOf(
  table: typeof cartItems | typeof printCartItems,
  userId: string,
): SQL | undefined {
  return and(eq(table.userId, userId), isNull(table.removedAt));
}

async function isStoredAsLoaded(db: Database, userId: string, cart: StoredCart): Promise<boolean> {
  const photoCount = await db.$count(cartItems, isInCartOf(cartItems, userId));
  const prints = await db.select().from(printCartItems).where(isInCartOf(printCartItems, userId));
  return (
    photoCount === cart.items.length &&
    prints.every(({ id, delivery }) =>
      cart.prints.some(({ item }) => item.id === id && item.delivery === delivery),
    )
  );
}

async function takeOutUnsellable(db: Database, userId: string, cart: StoredCart): Promise<void> {
  const photosInCart = db
    .select({ id: cartItems.restorationId })
    .from(cartItems)
    .where(isInCartOf(cartItems, userId));
  const isUnfinished = and(isNull(photos.paidOrderId), ne(photos.status, "completed"));
  await takePhotosOut(db, and(inArray(photos.id, photosInCart), isUnfinished), "photo_unfinished");

  const loadedIds = cart.prints.map(({ item }) => item.id);
  const isLeftOut = and(
    isInCartOf(printCartItems, userId),
    notInArray(printCartItems.id, loadedIds),
  );
  const onSale = printsOnSale(cart.prices).map(({ sku }) => sku);
  await takePrintsOut(db, and(isLeftOut, not(isPrintableBy(userId))), "photo_unshared");
  await takePrintsOut(db, and(isLeftOut, notInArray(printCartItems.sku, onSale)), "print_off_sale");
  await takePrintsOut(db, isLeftOut, "photo_not_in_cart");
}

async function storeDeliveries(db: Database, { prints }: StoredCart): Promise<void> {
  for (const { item } of prints) {
    const moved = await db
      .update(printCartItems)
      .set({ delivery: item.delivery })
      .where(and(eq(printCartItems.id, item.id), ne(printCartItems.delivery, item.delivery)))
      .returning();
    await tellCustomers(db, moved, nameOfPrint, "delivery_off_sale");
  }
}

/**
 * The cart as its customer is shown it. What `loadCart` leaves out or alters is made final here,
 * with a notice, so that nothing vanishes without a word or comes back by itself.
 */
export async function loadTidiedCart(userId: string): Promise<StoredCart> {
  const database = await getDb();
  const seen = await loadCart(database, userId);
  if (await isStoredAsLoaded(database, userId, seen)) return seen;

  return inCustomerTransaction(userId, async ({ db }) => {
    const cart = await loadCart(db, userId);
    await takeOutUnsellable(db, userId, cart);
    await storeDeliveries(db, cart);
    return cart;
  });
}
