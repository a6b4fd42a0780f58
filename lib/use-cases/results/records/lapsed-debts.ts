import { and, eq, inArray, isNotNull, isNull, notExists, type SQL, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { orderLines, owedFiles, printOrders, photos } from "@/db/schema";
import { OPEN_PRINT_STATUSES } from "@/lib/domain/prints/print-orders";
import { filesReadyMail } from "@/lib/use-cases/mail/delivery-messages";
import { mailUser } from "@/lib/use-cases/mail/queue-mail";
import { inCustomerTransaction, type Transaction } from "@/lib/use-cases/transaction";
import { isAwaitingNews, isOwed, isPhotoOfOwed, requestFullSize } from "./owed-files";

/** A version is owed while it is paid for and current, or while an open print needs it. */
function hasLapsed(db: Database): SQL | undefined {
  const found = { found: sql`1` };
  const bought = db
    .select(found)
    .from(photos)
    .where(
      and(isPhotoOfOwed, eq(photos.version, owedFiles.version), isNotNull(photos.paidOrderId)),
    );
  const printed = db
    .select(found)
    .from(orderLines)
    .innerJoin(printOrders, eq(printOrders.id, orderLines.printOrderId))
    .where(
      and(
        eq(orderLines.restorationId, owedFiles.restorationId),
        sql`(${orderLines.print} ->> 'version')::integer = ${owedFiles.version}`,
        isNull(orderLines.revokedAt),
        inArray(printOrders.status, OPEN_PRINT_STATUSES),
      ),
    );
  return and(notExists(bought), notExists(printed));
}

/** She was promised a mail when the delay ends, and that promise passes to the current version. */
async function keepPromise(tx: Transaction, id: string): Promise<void> {
  const [photo] = await tx.db.select().from(photos).where(eq(photos.id, id));
  if (!photo.paidOrderId) return;
  await requestFullSize(tx, photo);
  await tx.db.update(owedFiles).set({ isCustomerTold: true }).where(isOwed(photo));
  if (!(await isAwaitingNews(tx.db, photo.userId)))
    await mailUser(tx, photo.userId, filesReadyMail());
}

/** Call it under the customer's lock, once the photo is locked again or shows another version. */
export async function dropLapsedDebts(tx: Transaction, id: string): Promise<void> {
  const dropped = await tx.db
    .delete(owedFiles)
    .where(and(eq(owedFiles.restorationId, id), hasLapsed(tx.db)))
    .returning();
  if (dropped.some(({ isCustomerTold }) => isCustomerTold)) await keepPromise(tx, id);
}

/** For those that lapse in other ways, as when a print is cancelled. */
export async function dropAllLapsedDebts(): Promise<void> {
  const db = await getDb();
  const rows = await db
    .selectDistinct({ id: photos.id, userId: photos.userId })
    .from(owedFiles)
    .innerJoin(photos, isPhotoOfOwed)
    .where(hasLapsed(db));
  for (const { id, userId } of rows)
    await inCustomerTransaction(userId, (tx) => dropLapsedDebts(tx, id));
}
