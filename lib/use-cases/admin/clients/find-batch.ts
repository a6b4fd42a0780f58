import { and, eq, isNotNull, isNull, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type ClientBatchRow, clientBatches, photos, type UserRow, users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { editCart } from "@/lib/use-cases/cart/edit-cart";
import { clientBatchNotFound } from "@/lib/use-cases/photos/client-photos";
import { inTransaction } from "@/lib/use-cases/transaction";

export function isInBatch(batchId: string): SQL {
  return eq(photos.clientBatchId, batchId);
}

export function isSentIn(batchId: string): SQL {
  return and(isInBatch(batchId), isNotNull(photos.sentToClientAt))!;
}

export function isUnsentIn(batchId: string): SQL {
  return and(isInBatch(batchId), isNull(photos.sentToClientAt))!;
}

export async function findBatch(id: string): Promise<ClientBatchRow> {
  const db = await getDb();
  const [batch] = await db.select().from(clientBatches).where(eq(clientBatches.id, id));
  if (!batch) throw clientBatchNotFound();
  return batch;
}

/** Take its client's lock first, as deleting her account does. */
export async function lockBatch(db: Database, id: string): Promise<ClientBatchRow> {
  const [batch] = await db
    .select()
    .from(clientBatches)
    .where(eq(clientBatches.id, id))
    .for("no key update");
  if (!batch) throw clientBatchNotFound();
  return batch;
}

export function batchHasChanged(): ShopError {
  return new ShopError(
    "conflict",
    "This batch has just been changed in another window. Please check it, and try again.",
  );
}

export async function changeBatch(
  db: Database,
  id: string,
  changes: Partial<ClientBatchRow>,
): Promise<void> {
  await db.update(clientBatches).set(changes).where(eq(clientBatches.id, id));
}

/** Commits an edit only once any checkout that it outdates can no longer be paid. */
export async function editBatch(
  id: string,
  edit: (db: Database, batch: ClientBatchRow) => Promise<void>,
): Promise<void> {
  const { clientId } = await findBatch(id);
  async function editLocked(db: Database): Promise<void> {
    const batch = await lockBatch(db, id);
    if (batch.clientId !== clientId) throw batchHasChanged();
    await edit(db, batch);
  }
  await (clientId ? editCart(clientId, editLocked) : inTransaction(({ db }) => editLocked(db)));
}

/** The account that has the batch, or would get it. */
export async function findClient(
  db: Database,
  { clientId, email }: Pick<ClientBatchRow, "clientId" | "email">,
): Promise<UserRow | undefined> {
  const isHers = clientId ? eq(users.id, clientId) : eq(users.email, email);
  const [account] = await db.select().from(users).where(isHers);
  return account;
}

export function refuseIfNoClient(account: UserRow | undefined): void {
  if (!account) return;
  if (account.role !== "user")
    throw new ShopError(
      "conflict",
      "That address belongs to the shop's staff. Please give the client's own.",
    );
  if (!account.isActive)
    throw new ShopError(
      "conflict",
      "That address's account is deactivated. Please activate it under Manage Users first.",
    );
}
