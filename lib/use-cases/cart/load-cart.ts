import { and, eq, inArray, isNotNull, isNull, not, or } from "drizzle-orm";
import type { Database } from "@/db/database";
import { cartItems, printCartItems, type PrintCartRow, type PhotoRow, photos } from "@/db/schema";
import { isBeingPrepared } from "@/lib/use-cases/photos/client-photos";
import { asSeenBy, isPrintableBy } from "@/lib/use-cases/photos/relatives-prints";
import { deliveriesOnSale, type PriceList, printsOnSale } from "@/lib/domain/money/price-list";
import type { Delivery } from "@/lib/domain/prints/delivery";
import { getPrices } from "@/lib/use-cases/money/get-prices";
import { type ArtistCredit, findArtistCredit } from "../orders/artist-credit";
import { type CartCoupon, loadCartCoupon } from "./cart-coupon";

export interface StoredCart {
  items: { item: { id: string }; photo: PhotoRow; credit: ArtistCredit | null }[];
  prints: { item: PrintCartRow; photo: PhotoRow }[];
  prices: PriceList;
  coupon: CartCoupon | null;
}

export function deliveryInForce(prices: PriceList, chosen: Delivery): Delivery {
  return deliveriesOnSale(prices).includes(chosen) ? chosen : "budget";
}

/** Only what can be bought now: finished unpaid photos, and prints of those or of paid ones. */
export async function loadCart(db: Database, userId: string): Promise<StoredCart> {
  const lines = await db
    .select({ item: cartItems, photo: photos })
    .from(cartItems)
    .innerJoin(photos, eq(photos.id, cartItems.restorationId))
    .where(
      and(
        eq(cartItems.userId, userId),
        isNull(cartItems.removedAt),
        isNull(photos.paidOrderId),
        eq(photos.status, "completed"),
        not(isBeingPrepared()),
      ),
    )
    .orderBy(cartItems.createdAt, cartItems.id);
  const items = [];
  for (const line of lines) items.push({ ...line, credit: await findArtistCredit(db, line.photo) });

  const prices = await getPrices(db);
  const beingBought = items.map(({ photo }) => photo.id);
  const prints = await db
    .select({ item: printCartItems, photo: photos })
    .from(printCartItems)
    .innerJoin(photos, eq(photos.id, printCartItems.restorationId))
    .where(
      and(
        eq(printCartItems.userId, userId),
        isNull(printCartItems.removedAt),
        isPrintableBy(userId),
        or(isNotNull(photos.paidOrderId), inArray(photos.id, beingBought)),
        inArray(
          printCartItems.sku,
          printsOnSale(prices).map(({ sku }) => sku),
        ),
      ),
    )
    .orderBy(printCartItems.createdAt, printCartItems.id);
  for (const { item } of prints) item.delivery = deliveryInForce(prices, item.delivery);
  return {
    items,
    prints: prints.map((line) => ({ ...line, photo: asSeenBy(userId, line.photo) })),
    prices,
    coupon: await loadCartCoupon(db, userId),
  };
}
