import { and, eq, isNull, lt, or, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import { mails } from "@/db/schema";
import { messageOf } from "@/lib/domain/errors";
import { withoutLinks } from "@/lib/domain/links";
import { fromNow, MINUTE } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";
import { getMailer } from "@/lib/providers/mail";

/** Longer than the mailer's timeouts together. */
const HOLD = 2 * MINUTE;

export async function sendMail(mailId: string): Promise<void> {
  const db = await getDb();
  const isThisMail = eq(mails.id, mailId);
  const isFree = or(isNull(mails.heldUntil), lt(mails.heldUntil, new Date()));
  const [mail] = await db
    .update(mails)
    .set({ heldUntil: fromNow(HOLD), attempts: sql`${mails.attempts} + 1` })
    .where(and(isThisMail, isNull(mails.sentAt), isFree))
    .returning();
  if (!mail) return;

  try {
    await getMailer().send(mail);
  } catch (error) {
    // The dashboard shows this, and a spam filter may quote the link that it disliked.
    const lastError = mail.isPrivate ? withoutLinks(messageOf(error)) : messageOf(error);
    await db.update(mails).set({ heldUntil: null, lastError }).where(isThisMail);
    // The server's own words stay on the row, since they tend to quote the address.
    throw new Error("The mail server did not take the mail");
  }

  // A sent mail may hold a reset link, so only the local outbox keeps its body.
  const body = getSettings().smtp ? { text: "", html: "" } : {};
  await db
    .update(mails)
    .set({ sentAt: new Date(), heldUntil: null, lastError: null, ...body })
    .where(isThisMail);
}
