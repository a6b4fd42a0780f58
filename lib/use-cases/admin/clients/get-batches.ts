import { and, count, desc, eq, inArray, isNotNull, isNull, like, type SQL, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import {
  cartItems,
  clientBatches,
  logins,
  orderLines,
  orders,
  photos,
  type UserRow,
  users,
} from "@/db/schema";
import { toDollars } from "@/lib/domain/money/money";
import { orderNumber } from "@/lib/domain/orders/orders";
import type {
  ClientBatch,
  ClientBatchDetails,
  ClientBatchList,
} from "@/lib/domain/replies/clients";
import type { ClientBatchesQuery } from "@/lib/domain/schemas/clients";
import { clientBatchNotFound } from "@/lib/use-cases/photos/client-photos";
import { selectPhotos } from "@/lib/use-cases/photos/get-photos";
import { findHandedOver } from "@/lib/use-cases/photos/handed-over";
import { containing, countWhere } from "@/lib/use-cases/sql-parts";
import { offsetOf, pagingOf } from "../listing";
import { findBatch, findClient, isInBatch, isSentIn } from "./find-batch";

/** A client may move her account to another address. */
const currentEmail = sql<string>`coalesce(${users.email}, ${clientBatches.email})`;
const isClientOfBatch = eq(users.id, clientBatches.clientId);

async function loadBatches(
  db: Database,
  condition: SQL | undefined,
  limit: number,
  offset = 0,
): Promise<ClientBatch[]> {
  const rows = await db
    .select({
      batch: clientBatches,
      email: currentEmail,
      photoCount: count(photos.id),
      sentCount: countWhere(isNotNull(photos.sentToClientAt)),
      paidCount: countWhere(isNotNull(photos.paidOrderId)),
    })
    .from(clientBatches)
    .leftJoin(users, isClientOfBatch)
    .leftJoin(photos, eq(photos.clientBatchId, clientBatches.id))
    .where(condition)
    .groupBy(clientBatches.id, users.id)
    .orderBy(desc(clientBatches.createdAt), clientBatches.id)
    .limit(limit)
    .offset(offset);
  return rows.map(({ batch, email, photoCount, sentCount, paidCount }) => ({
    id: batch.id,
    email,
    price: batch.priceCents === null ? null : toDollars(batch.priceCents),
    createdAt: batch.createdAt.toISOString(),
    sentAt: batch.sentAt?.toISOString() ?? null,
    photoCount,
    unsentCount: photoCount - sentCount,
    paidCount,
  }));
}

export async function listClientBatches(query: ClientBatchesQuery): Promise<ClientBatchList> {
  const db = await getDb();
  const isMatch = query.search
    ? like(currentEmail, containing(query.search.toLowerCase()))
    : undefined;
  const [{ total }] = await db
    .select({ total: count() })
    .from(clientBatches)
    .leftJoin(users, isClientOfBatch)
    .where(isMatch);
  return {
    batches: await loadBatches(db, isMatch, query.limit, offsetOf(query)),
    ...pagingOf(query, total),
  };
}

export async function getClientBatch(id: string): Promise<ClientBatch> {
  const [batch] = await loadBatches(await getDb(), eq(clientBatches.id, id), 1);
  if (!batch) throw clientBatchNotFound();
  return batch;
}

/** Anyone can register with, or type, an address that is not theirs. */
export async function isHeldUnproved(db: Database, account: UserRow): Promise<boolean> {
  if (account.isEmailVerified) return false;
  return (
    account.passwordHash !== null || (await db.$count(logins, eq(logins.userId, account.id))) > 0
  );
}

async function loadPayments(db: Database, id: string): Promise<ClientBatchDetails["orders"]> {
  const holdingAPhoto = db
    .select({ id: orderLines.orderId })
    .from(orderLines)
    .innerJoin(photos, eq(photos.id, orderLines.restorationId))
    .where(and(isInBatch(id), eq(orderLines.kind, "restoration")));
  const paid = await db
    .select()
    .from(orders)
    .where(and(inArray(orders.id, holdingAPhoto), isNotNull(orders.paidAt)))
    .orderBy(orders.paidAt);
  return paid.map(({ id, status, offlineMethod, paidAt }) => ({
    id,
    number: orderNumber(id),
    status,
    offlineMethod,
    paidAt: paidAt?.toISOString() ?? null,
  }));
}

export async function getClientBatchDetails(id: string): Promise<ClientBatchDetails> {
  const db = await getDb();
  const account = await findClient(db, await findBatch(id));
  const picked = await db
    .select({ id: photos.id })
    .from(cartItems)
    .innerJoin(photos, eq(photos.id, cartItems.restorationId))
    .where(and(isSentIn(id), isNull(cartItems.removedAt)));
  return {
    ...(await getClientBatch(id)),
    hasUnprovedAccount: account !== undefined && (await isHeldUnproved(db, account)),
    photos: await selectPhotos(isInBatch(id)),
    pickedIds: picked.map((photo) => photo.id),
    handedOverIds: await findHandedOver(db, isInBatch(id)),
    orders: await loadPayments(db, id),
  };
}
