import { and, eq, isNotNull, isNull } from "drizzle-orm";
import type { Database } from "@/db/database";
import {
  cartItems,
  printCartItems,
  type PrintCartRow,
  type RestorationRow,
  restorations,
} from "@/db/schema";
import { asSeenBy, isPrintableBy } from "@/lib/use-cases/restorations/relatives-prints";
import { type ArtistCredit, findArtistCredit } from "../orders/artist-credit";

export interface StoredCart {
  items: { item: { id: string }; photo: RestorationRow; credit: ArtistCredit | null }[];
  prints: { item: PrintCartRow; photo: RestorationRow }[];
}

/** Only what can be bought now: finished unpaid photos, and prints of paid ones. */
export async function loadCart(db: Database, userId: string): Promise<StoredCart> {
  const photos = await db
    .select({ item: cartItems, photo: restorations })
    .from(cartItems)
    .innerJoin(restorations, eq(restorations.id, cartItems.restorationId))
    .where(
      and(
        eq(cartItems.userId, userId),
        isNull(cartItems.removedAt),
        isNull(restorations.paidOrderId),
        eq(restorations.status, "completed"),
      ),
    )
    .orderBy(cartItems.createdAt, cartItems.id);
  const items = [];
  for (const line of photos)
    items.push({ ...line, credit: await findArtistCredit(db, line.photo) });

  const prints = await db
    .select({ item: printCartItems, photo: restorations })
    .from(printCartItems)
    .innerJoin(restorations, eq(restorations.id, printCartItems.restorationId))
    .where(
      and(
        eq(printCartItems.userId, userId),
        isNull(printCartItems.removedAt),
        isNotNull(restorations.paidOrderId),
        isPrintableBy(userId),
      ),
    )
    .orderBy(printCartItems.createdAt, printCartItems.id);
  return {
    items,
    prints: prints.map((line) => ({ ...line, photo: asSeenBy(userId, line.photo) })),
  };
}
