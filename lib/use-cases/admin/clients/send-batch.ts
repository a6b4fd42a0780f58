import { and, inArray } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type ClientBatchRow, type PhotoRow, photos, type UserRow, users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { idsOf } from "@/lib/domain/lists";
import { isUnfinished } from "@/lib/domain/photos/photos";
import { countOf } from "@/lib/domain/plural";
import { ago, DAY, fromNow, MINUTE } from "@/lib/domain/time";
import { CLIENT_LINK_DAYS } from "@/lib/domain/users/clients";
import { issueToken } from "@/lib/use-cases/account/account-tokens";
import { queueJobsOf } from "@/lib/use-cases/artist/queue-jobs";
import { clientProofsMail } from "@/lib/use-cases/mail/client-messages";
import { mailUser } from "@/lib/use-cases/mail/queue-mail";
import { withTwins } from "@/lib/use-cases/photos/handed-over";
import { recordAction } from "@/lib/use-cases/record-action";
import { inCustomerTransaction, lockCustomer, type Transaction } from "@/lib/use-cases/transaction";
import { findUser } from "@/lib/use-cases/users/find-user";
import type { Caller } from "@/lib/use-cases/users/logins";
import { changeOwner } from "./change-owner";
import {
  batchHasChanged,
  changeBatch,
  findBatch,
  findClient,
  isSentIn,
  isUnsentIn,
  lockBatch,
  refuseIfNoClient,
} from "./find-batch";

/** A repeat within this time, with nothing new to send, is a double tap. */
const REPEAT_PAUSE = MINUTE;

/** Begins the `onceKey` of each of the batch's mails. */
export function mailKeyOf(batchId: string): string {
  return `client-batch:${batchId}:`;
}

/** Not through `insertUser`, since she came by no visit and belongs in no funnel. */
async function findOrMakeClient(db: Database, batch: ClientBatchRow): Promise<UserRow> {
  if (!batch.clientId) {
    const made = await db
      .insert(users)
      .values({ email: batch.email, firstName: "", lastName: "", hasUploaded: true })
      .onConflictDoNothing()
      .returning();
    await changeBatch(db, batch.id, { hasMadeAccount: made.length > 0 });
  }
  const account = await findClient(db, batch);
  if (!account) throw batchHasChanged();
  await lockCustomer(db, account.id);
  return findUser(db, account.id);
}

/** What the admins hold of the batch, under their locks. A photo that has failed stays with them. */
async function lockSendable(db: Database, batchId: string): Promise<PhotoRow[]> {
  const holders = await db
    .selectDistinct({ id: photos.userId })
    .from(photos)
    .where(isUnsentIn(batchId))
    .orderBy(photos.userId);
  for (const { id } of holders) await lockCustomer(db, id);
  const held = await db
    .select()
    .from(photos)
    .where(and(isUnsentIn(batchId), inArray(photos.userId, idsOf(holders))));

  const underWay = held.filter(({ mode, status }) => mode === "ai" && isUnfinished(status));
  if (underWay.length > 0)
    throw new ShopError(
      "not_ready",
      `${countOf(underWay.length, "photo")} ${underWay.length === 1 ? "is" : "are"} still being restored. Please send the batch when that has finished.`,
    );
  // A photo and its artist's job are one to their owner, so they are never parted.
  const sound = await withTwins(db, idsOf(held.filter(({ status }) => status !== "error")));
  const soundIds = new Set(sound.flat());
  return held.filter(({ id }) => soundIds.has(id));
}

async function mailLink(tx: Transaction, batch: ClientBatchRow, clientId: string): Promise<void> {
  const sent = await tx.db
    .select()
    .from(photos)
    .where(isSentIn(batch.id))
    .orderBy(photos.createdAt, photos.id);
  if (sent.length === 0)
    throw new ShopError(
      "conflict",
      "This batch has no finished photo to send. Please add some first.",
    );

  const token = await issueToken(tx.db, "sign_in", clientId, {
    clientBatchId: batch.id,
    expiresAt: fromNow(CLIENT_LINK_DAYS * DAY),
  });
  const mail = clientProofsMail(token, {
    firstId: (sent.find(({ status }) => status === "completed") ?? sent[0]).id,
    count: (await withTwins(tx.db, idsOf(sent))).length,
    priceCents: batch.priceCents,
  });
  await mailUser(tx, clientId, mail, {
    isPrivate: true,
    onceKey: `${mailKeyOf(batch.id)}${Date.now()}`,
  });
}

/** Hands over what has not yet been sent, if anything, and mails the client a link that signs her in. */
export async function sendClientBatch(
  admin: Caller,
  id: string,
  expectedEmail: string,
): Promise<void> {
  const { clientId } = await findBatch(id);
  await inCustomerTransaction(clientId, async (tx) => {
    const { db } = tx;
    const batch = await lockBatch(db, id);
    const client = await findOrMakeClient(db, batch);
    if (client.email !== expectedEmail) throw batchHasChanged();
    refuseIfNoClient(client);

    const moving = await lockSendable(db, id);
    if (moving.length === 0 && batch.sentAt && batch.sentAt > ago(REPEAT_PAUSE)) return;

    const sentAt = new Date();
    await changeOwner(db, id, moving, {
      userId: client.id,
      sentToClientAt: sentAt,
      agreedCents: batch.priceCents,
    });
    await changeBatch(db, id, { clientId: client.id, sentAt });
    await queueJobsOf(tx, client.id);
    await mailLink(tx, batch, client.id);
    const detail = moving.length > 0 ? `With ${countOf(moving.length, "photo")}` : "Again";
    await recordAction(db, admin, "client.send", id, detail);
  });
}
