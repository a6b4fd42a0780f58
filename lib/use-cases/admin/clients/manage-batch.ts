import { eq, sql } from "drizzle-orm";
import { clientBatches, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { type Cents, formatCents, toCents } from "@/lib/domain/money/money";
import type { ClientBatch } from "@/lib/domain/replies/clients";
import type { NewClientBatch } from "@/lib/domain/schemas/clients";
import { recordAction } from "@/lib/use-cases/record-action";
import { inTransaction } from "@/lib/use-cases/transaction";
import type { Caller } from "@/lib/use-cases/users/logins";
import { changeBatch, editBatch, findClient, isSentIn, refuseIfNoClient } from "./find-batch";
import { getClientBatch } from "./get-batches";
import { takeBack } from "./take-back";

function centsOf(price: number | null): Cents | null {
  return price === null ? null : toCents(price);
}

function describePrice(cents: Cents | null): string {
  return cents === null ? "List prices" : `${formatCents(cents)} a photo`;
}

/** Makes no account and sends no mail. */
export async function startClientBatch(
  admin: Caller,
  { email, price }: NewClientBatch,
): Promise<ClientBatch> {
  const priceCents = centsOf(price);
  const id = await inTransaction(async ({ db }) => {
    refuseIfNoClient(await findClient(db, { clientId: null, email }));
    const [batch] = await db.insert(clientBatches).values({ email, priceCents }).returning();
    await recordAction(db, admin, "client.start", batch.id, describePrice(priceCents));
    return batch.id;
  });
  return getClientBatch(id);
}

/** Orders keep their amounts, so this changes only what is still to be paid. */
export function setClientPrice(admin: Caller, id: string, price: number | null): Promise<void> {
  const priceCents = centsOf(price);
  return editBatch(id, async (db, batch) => {
    if (batch.priceCents === priceCents) return;
    await changeBatch(db, id, { priceCents });
    await db
      .update(photos)
      .set({ agreedCents: priceCents, updatedAt: sql`${photos.updatedAt}` })
      .where(isSentIn(id));
    await recordAction(
      db,
      admin,
      "client.price",
      id,
      `${describePrice(batch.priceCents)} → ${describePrice(priceCents)}`,
    );
  });
}

/** Moves the batch, never an account: a batch that has been sent comes back, to be sent again. */
export function correctClientAddress(admin: Caller, id: string, email: string): Promise<void> {
  return editBatch(id, async (db, batch) => {
    if (email === ((await findClient(db, batch))?.email ?? batch.email)) return;
    refuseIfNoClient(await findClient(db, { clientId: null, email }));
    await takeBack(db, admin, batch);
    await changeBatch(db, id, { email });
    await recordAction(db, admin, "client.email", id);
  });
}

export function takeClientBatchBack(admin: Caller, id: string): Promise<void> {
  return editBatch(id, (db, batch) => takeBack(db, admin, batch));
}

/** Forgets the address. The photos stay with whoever uploaded them, as ordinary ones. */
export function deleteClientBatch(admin: Caller, id: string): Promise<void> {
  return editBatch(id, async (db, batch) => {
    if (batch.clientId)
      throw new ShopError("conflict", "This batch has been sent. Please take it back first.");
    await db.delete(clientBatches).where(eq(clientBatches.id, id));
    await recordAction(db, admin, "client.delete", id);
  });
}
