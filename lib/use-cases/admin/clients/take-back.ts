import { and, eq, inArray, isNotNull, isNull, like, or } from "drizzle-orm";
import type { Database } from "@/db/database";
import {
  accountTokens,
  type ClientBatchRow,
  clientBatches,
  mails,
  orders,
  type PhotoRow,
  photos,
  users,
} from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { idsOf } from "@/lib/domain/lists";
import { countOf } from "@/lib/domain/plural";
import { isBeingPaidFor } from "@/lib/use-cases/orders/delayed-payments";
import { withTwins } from "@/lib/use-cases/photos/handed-over";
import { recordAction } from "@/lib/use-cases/record-action";
import { lockCustomer } from "@/lib/use-cases/transaction";
import { findUser } from "@/lib/use-cases/users/find-user";
import type { Caller } from "@/lib/use-cases/users/logins";
import { changeOwner } from "./change-owner";
import { changeBatch, isSentIn } from "./find-batch";
import { isHeldUnproved } from "./get-batches";
import { mailKeyOf } from "./send-batch";

async function refuseIfMadeHerOwn(db: Database, sent: PhotoRow[]): Promise<void> {
  const ids = idsOf(sent);
  const isBought = or(isNotNull(photos.paidOrderId), isBeingPaidFor());
  if ((await db.$count(photos, and(inArray(photos.id, ids), isBought))) > 0)
    throw new ShopError(
      "conflict",
      "Photos of this batch have been paid for, so it stays with that account. Please refund them first.",
    );
  if ((await withTwins(db, ids)).flat().length > ids.length)
    throw new ShopError(
      "conflict",
      "The client has handed a photo of this batch to an artist. Please delete that job under Manage Restorations first.",
    );
}

async function endLinks(db: Database, batchId: string, clientId: string): Promise<void> {
  await db
    .delete(accountTokens)
    .where(and(eq(accountTokens.userId, clientId), eq(accountTokens.clientBatchId, batchId)));
  await db
    .delete(mails)
    .where(
      and(
        eq(mails.userId, clientId),
        like(mails.onceKey, `${mailKeyOf(batchId)}%`),
        isNull(mails.sentAt),
      ),
    );
}

/** A mistyped address should leave no customer behind. */
async function removeAccountIfUnused(db: Database, userId: string): Promise<void> {
  const account = await findUser(db, userId);
  if (account.role !== "user" || account.isEmailVerified || (await isHeldUnproved(db, account)))
    return;
  for (const column of [photos.userId, orders.userId, clientBatches.clientId])
    if ((await db.$count(column.table, eq(column, userId))) > 0) return;
  await db.delete(users).where(eq(users.id, userId));
}

/** Makes a sent batch an unsent one again, in the hands of this admin. Call it inside `editBatch`. */
export async function takeBack(db: Database, admin: Caller, batch: ClientBatchRow): Promise<void> {
  const { id, clientId, hasMadeAccount } = batch;
  if (!clientId) return;
  const { email } = await findUser(db, clientId);
  await lockCustomer(db, admin.id);
  const sent = await db.select().from(photos).where(isSentIn(id));
  await refuseIfMadeHerOwn(db, sent);

  await changeOwner(db, id, sent, { userId: admin.id, sentToClientAt: null, agreedCents: null });
  await changeBatch(db, id, { email, clientId: null, hasMadeAccount: false, sentAt: null });
  await endLinks(db, id, clientId);
  if (hasMadeAccount) await removeAccountIfUnused(db, clientId);
  await recordAction(db, admin, "client.take-back", id, countOf(sent.length, "photo"));
}
