import { and, desc, eq, inArray, or } from "drizzle-orm";
import { getDb } from "@/db/client";
import { accountTokens, mails } from "@/db/schema";
import { withoutLinks } from "@/lib/domain/links";
import type { Caller } from "../users/logins";

export type OutboxMail = Pick<
  typeof mails.$inferSelect,
  "id" | "to" | "subject" | "text" | "createdAt"
>;

/** The newest mail of a local shop: everyone's for an admin, else the caller's own. */
export async function listOutbox(caller: Caller): Promise<OutboxMail[]> {
  const db = await getDb();
  const newAddress = db
    .select({ email: accountTokens.newEmail })
    .from(accountTokens)
    .where(eq(accountTokens.userId, caller.id));
  const isToCaller = and(
    eq(mails.userId, caller.id),
    or(eq(mails.to, caller.email), inArray(mails.to, newAddress)),
  );
  const { id, to, subject, text, createdAt, userId, isPrivate } = mails;
  const found = await db
    .select({ id, to, subject, text, createdAt, userId, isPrivate })
    .from(mails)
    .where(caller.role === "admin" ? undefined : isToCaller)
    .orderBy(desc(mails.createdAt))
    .limit(100);
  return found.map(({ userId, isPrivate, ...mail }) =>
    isPrivate && userId !== caller.id ? { ...mail, text: withoutLinks(mail.text) } : mail,
  );
}
