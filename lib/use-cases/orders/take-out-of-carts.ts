// The shop takes lines out of carts only through this file, so that their customers are told why.
import { eq, inArray, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { cartItems, cartNotices, printCartItems, type PrintCartRow, photos } from "@/db/schema";
import type { NoticeReason } from "@/lib/domain/orders/cart-notices";
import { describePrint } from "@/lib/domain/prints/catalogue";

/** Without its photo's name, which a relative must not learn. */
export function nameOfPrint({ sku, frame, recipient }: PrintCartRow): string {
  const product = describePrint(sku);
  return `the ${frame ? `${frame} ` : ""}${product} for ${recipient.recipientName}`;
}

/** A line that its customer had removed herself needs no word. */
export async function tellCustomers<Line extends Pick<PrintCartRow, "userId" | "removedAt">>(
  db: Database,
  lines: Line[],
  nameOf: (line: Line) => string,
  reason: NoticeReason,
): Promise<void> {
  const notices = lines
    .filter(({ removedAt }) => !removedAt)
    .map((line) => ({ userId: line.userId, line: nameOf(line), reason }));
  if (notices.length > 0) await db.insert(cartNotices).values(notices);
}

/** `which` may name the columns of a print and of its photo. */
export async function takePrintsOut(
  db: Database,
  which: SQL | undefined,
  reason: NoticeReason,
): Promise<void> {
  const ids = db
    .select({ id: printCartItems.id })
    .from(printCartItems)
    .innerJoin(photos, eq(photos.id, printCartItems.restorationId))
    .where(which);
  const taken = await db.delete(printCartItems).where(inArray(printCartItems.id, ids)).returning();
  await tellCustomers(db, taken, nameOfPrint, reason);
}

/** Takes out these photos' own lines, and all prints of them. */
export async function takePhotosOut(
  db: Database,
  photoCondition: SQL | undefined,
  reason: NoticeReason,
): Promise<void> {
  // First, since the condition may ask whether the photo is in a cart.
  await takePrintsOut(db, photoCondition, reason);
  const lines = await db
    .select({
      id: cartItems.id,
      userId: cartItems.userId,
      removedAt: cartItems.removedAt,
      fileName: photos.originalFileName,
    })
    .from(cartItems)
    .innerJoin(photos, eq(photos.id, cartItems.restorationId))
    .where(photoCondition);
  for (const { id } of lines) await db.delete(cartItems).where(eq(cartItems.id, id));
  await tellCustomers(db, lines, ({ fileName }) => `"${fileName}"`, reason);
}
