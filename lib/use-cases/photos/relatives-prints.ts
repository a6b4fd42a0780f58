// A relative is a customer who orders prints of a photo in another customer's shared album.
import { and, eq, exists, inArray, isNotNull, ne, not, or, sql, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import {
  albumPhotos,
  albumRelatives,
  orderLines,
  orders,
  printCartItems,
  printOrders,
  type PhotoRow,
  photos,
  users,
} from "@/db/schema";
import { SHARED_PHOTO_NAME } from "@/lib/domain/albums/sharing";
import { isShopError } from "@/lib/domain/errors";
import { OPEN_PRINT_STATUSES } from "@/lib/domain/prints/print-orders";
import { logError } from "@/lib/runtime/log";
import { closeOrder } from "@/lib/use-cases/orders/close-checkout";
import { takePrintsOut } from "@/lib/use-cases/orders/take-out-of-carts";
import type { Caller } from "@/lib/use-cases/users/logins";
import { findPhotoWhere, findVisiblePhoto } from "./find-photo";

const isPaid = isNotNull(photos.paidOrderId);

type Customer = string | typeof printCartItems.userId;

function isSharedWith(userId: Customer): SQL | undefined {
  const isInHerAlbum = and(
    eq(albumRelatives.userId, userId),
    eq(albumPhotos.albumId, albumRelatives.albumId),
    eq(albumPhotos.restorationId, photos.id),
    eq(users.id, photos.userId),
    eq(users.isActive, true),
  );
  return and(
    isPaid,
    sql`exists (select from ${albumRelatives}, ${albumPhotos}, ${users} where ${isInHerAlbum})`,
  );
}

function wasPrintedFor(userId: string): SQL | undefined {
  const isHerLine = and(
    eq(orderLines.restorationId, photos.id),
    eq(orders.id, orderLines.orderId),
    eq(orders.userId, userId),
    isNotNull(orderLines.printOrderId),
  );
  return and(isPaid, sql`exists (select from ${orderLines}, ${orders} where ${isHerLine})`);
}

/** Of a photo: it is the customer's own, or a paid one that is shared with her now. */
export function isPrintableBy(userId: Customer): SQL {
  return sql`${or(eq(photos.userId, userId), isSharedWith(userId))}`;
}

/** Call it after taking photos from relatives. A print stays if another album still shares its photo. */
export function takeUnsharedPrintsOut(db: Database, photoCondition: SQL): Promise<void> {
  const isUnshared = not(isPrintableBy(printCartItems.userId));
  return takePrintsOut(db, and(photoCondition, isUnshared), "photo_unshared");
}

/** A relative's cart, order and mail are made from this, so they hold none of the owner's words. */
export function asSeenBy(userId: string, photo: PhotoRow): PhotoRow {
  if (photo.userId === userId) return photo;
  return {
    ...photo,
    originalFileName: SHARED_PHOTO_NAME,
    caption: null,
    scanDetails: {},
    restorationNote: null,
  };
}

export async function findPrintablePhoto(
  db: Database,
  userId: string,
  id: string,
): Promise<PhotoRow> {
  return asSeenBy(userId, await findPhotoWhere(db, id, isPrintableBy(userId)));
}

/** As `findVisiblePhoto`, but a relative has the thumbnails of what she may print or has bought. */
export async function findPicturedPhoto(
  caller: Caller,
  id: string,
  { size, download }: { size: string; download: boolean },
): Promise<PhotoRow> {
  try {
    return await findVisiblePhoto(caller, id);
  } catch (error) {
    if (size !== "thumb" || download || !isShopError(error)) throw error;
    const access = or(isSharedWith(caller.id), wasPrintedFor(caller.id));
    return asSeenBy(caller.id, await findPhotoWhere(await getDb(), id, access));
  }
}

/**
 * Closes relatives' open checkouts for photos that are being taken from them. A failure stops
 * nothing: what is paid after all is printed, or refunded if its photo has gone.
 */
export async function closeRelativesCheckouts(photoCondition: SQL): Promise<void> {
  const db = await getDb();
  const holdsOne = db
    .select({ id: orderLines.orderId })
    .from(orderLines)
    .innerJoin(photos, eq(photos.id, orderLines.restorationId))
    .where(
      and(photoCondition, eq(orderLines.orderId, orders.id), ne(photos.userId, orders.userId)),
    );
  const open = await db
    .select()
    .from(orders)
    .where(and(eq(orders.status, "pending"), exists(holdsOne)));
  for (const order of open) {
    await closeOrder(order).catch((error: unknown) =>
      logError("A relative's checkout could not be closed", error, { orderId: order.id }),
    );
  }
}

/** Locks the photos first, since a relative's payment settles under her lock and not their owner's. */
export async function isBeingPrinted(db: Database, photoCondition: SQL): Promise<boolean> {
  await db.select({ id: photos.id }).from(photos).where(photoCondition).for("update");
  return hasOpenPrint(db, photoCondition);
}

/** `condition` may name the columns of a photo and of its order line. */
export async function hasOpenPrint(db: Database, condition: SQL | undefined): Promise<boolean> {
  const open = await db
    .select({ id: printOrders.id })
    .from(orderLines)
    .innerJoin(photos, eq(photos.id, orderLines.restorationId))
    .innerJoin(printOrders, eq(printOrders.id, orderLines.printOrderId))
    .where(and(condition, inArray(printOrders.status, OPEN_PRINT_STATUSES)))
    .limit(1);
  return open.length > 0;
}
