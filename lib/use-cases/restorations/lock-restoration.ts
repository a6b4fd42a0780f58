import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type RestorationRow, restorations } from "@/db/schema";
import { inCustomerTransaction, type Transaction } from "../transaction";
import { restorationNotFound } from "./find-restoration";

/** Lends the row as it stands under its owner's lock. Who may do the work is for `work` to check. */
export async function withLockedRestoration<Result>(
  id: string,
  work: (tx: Transaction, row: RestorationRow) => Promise<Result>,
): Promise<Result> {
  const db = await getDb();
  const isThisOne = eq(restorations.id, id);
  const [owner] = await db.select({ id: restorations.userId }).from(restorations).where(isThisOne);
  if (!owner) throw restorationNotFound();

  return inCustomerTransaction(owner.id, async (tx) => {
    const [row] = await tx.db.select().from(restorations).where(isThisOne).for("no key update");
    if (!row) throw restorationNotFound();
    return work(tx, row);
  });
}
