import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type PhotoRow, photos } from "@/db/schema";
import { inCustomerTransaction, type Transaction } from "@/lib/use-cases/transaction";
import { photoNotFound } from "./find-photo";

/** Lends the row as it stands under its owner's lock. Who may do the work is for `work` to check. */
export async function withLockedPhoto<Result>(
  id: string,
  work: (tx: Transaction, photo: PhotoRow) => Promise<Result>,
): Promise<Result> {
  const db = await getDb();
  const isThisOne = eq(photos.id, id);
  const [owner] = await db.select({ id: photos.userId }).from(photos).where(isThisOne);
  if (!owner) throw photoNotFound();

  return inCustomerTransaction(owner.id, async (tx) => {
    const [photo] = await tx.db.select().from(photos).where(isThisOne).for("no key update");
    if (!photo) throw photoNotFound();
    return work(tx, photo);
  });
}
