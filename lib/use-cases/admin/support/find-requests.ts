import { and, desc, eq, ilike, inArray, or } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import {
  supportAnswers,
  type SupportRequestRow,
  supportRequests,
  type UserRow,
  users,
} from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { idsOf } from "@/lib/domain/lists";
import type { SupportDetails, SupportList } from "@/lib/domain/replies/support";
import type { SupportQuery } from "@/lib/domain/schemas/support";
import { shownEmailOf } from "@/lib/domain/users/users";
import { offsetOf, pagingOf } from "@/lib/use-cases/admin/listing";
import { loadRecentOf } from "@/lib/use-cases/admin/users/get-user-details";
import { containing } from "@/lib/use-cases/sql-parts";

function presentRequest({ id, name, email, message, status, createdAt }: SupportRequestRow) {
  return { id, name, email, message, status, createdAt: createdAt.toISOString() };
}

export async function findSupportRequest(db: Database, id: string): Promise<SupportRequestRow> {
  const [request] = await db.select().from(supportRequests).where(eq(supportRequests.id, id));
  if (!request) throw new ShopError("not_found", "Support request not found");
  return request;
}

/** Whoever was signed in, or else the account that has confirmed the sender's address. */
export async function findSender(
  db: Database,
  { userId, email }: SupportRequestRow,
): Promise<UserRow | undefined> {
  const hasConfirmedIt = and(eq(users.email, email), eq(users.isEmailVerified, true));
  const [sender] = await db
    .select()
    .from(users)
    .where(userId ? eq(users.id, userId) : hasConfirmedIt);
  return sender;
}

/** Open requests come oldest first, as they should be answered. Closed ones come newest first. */
export async function listSupportRequests(query: SupportQuery): Promise<SupportList> {
  const db = await getDb();
  const { id, name, email, message, status, createdAt } = supportRequests;
  const { search } = query;
  const filter = and(
    eq(status, query.status),
    search
      ? or(...[name, email, message].map((column) => ilike(column, containing(search))))
      : undefined,
  );
  const rows = await db
    .select()
    .from(supportRequests)
    .where(filter)
    .orderBy(query.status === "open" ? createdAt : desc(createdAt), id)
    .limit(query.limit)
    .offset(offsetOf(query));
  const answered = await db
    .selectDistinct({ id: supportAnswers.requestId })
    .from(supportAnswers)
    .where(inArray(supportAnswers.requestId, idsOf(rows)));

  return {
    requests: rows.map((row) => ({
      ...presentRequest(row),
      isAnswered: answered.some((request) => request.id === row.id),
    })),
    ...pagingOf(query, await db.$count(supportRequests, filter)),
  };
}

async function describeSender(sender: UserRow): Promise<SupportDetails["customer"]> {
  return { id: sender.id, email: shownEmailOf(sender), ...(await loadRecentOf(sender.id)) };
}

export async function getSupportDetails(id: string): Promise<SupportDetails> {
  const db = await getDb();
  const request = await findSupportRequest(db, id);
  const sender = await findSender(db, request);
  const answers = await db
    .select()
    .from(supportAnswers)
    .where(eq(supportAnswers.requestId, id))
    .orderBy(supportAnswers.createdAt);
  return {
    ...presentRequest(request),
    answers: answers.map(({ id, message, createdAt }) => ({
      id,
      message,
      createdAt: createdAt.toISOString(),
    })),
    customer: sender ? await describeSender(sender) : null,
    wasSignedIn: request.userId !== null,
  };
}
