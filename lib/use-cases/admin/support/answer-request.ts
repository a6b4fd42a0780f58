import { randomUUID } from "node:crypto";
import { and, eq, ne } from "drizzle-orm";
import type { Database } from "@/db/database";
import { supportAnswers, supportRequests } from "@/db/schema";
import type { SupportAnswer } from "@/lib/domain/schemas/support";
import type { SupportStatus } from "@/lib/domain/shop/support";
import { isGuest } from "@/lib/domain/users/users";
import { getSettings } from "@/lib/env";
import { queueMail } from "@/lib/use-cases/mail/queue-mail";
import { supportAnswerMail } from "@/lib/use-cases/mail/support-messages";
import { recordAction } from "@/lib/use-cases/record-action";
import { inTransaction } from "@/lib/use-cases/transaction";
import type { Caller } from "@/lib/use-cases/users/logins";
import { findSender, findSupportRequest } from "./find-requests";

async function changeStatus(
  db: Database,
  admin: Caller,
  id: string,
  status: SupportStatus,
): Promise<void> {
  const changed = await db
    .update(supportRequests)
    .set({ status })
    .where(and(eq(supportRequests.id, id), ne(supportRequests.status, status)))
    .returning();
  if (changed.length > 0) await recordAction(db, admin, "support.status", id, status);
}

export function setSupportStatus(admin: Caller, id: string, status: SupportStatus): Promise<void> {
  return inTransaction(async ({ db }) => {
    await findSupportRequest(db, id);
    await changeStatus(db, admin, id, status);
  });
}

export function answerSupportRequest(
  admin: Caller,
  id: string,
  { message, closes, answerId = randomUUID() }: SupportAnswer,
): Promise<void> {
  return inTransaction(async (tx) => {
    const { db } = tx;
    const request = await findSupportRequest(db, id);
    const saved = await db
      .insert(supportAnswers)
      .values({ id: answerId, requestId: id, message })
      .onConflictDoNothing()
      .returning();
    if (saved.length === 0) return;

    const sender = await findSender(db, request);
    const addressee = {
      to: request.email,
      userId: sender && !isGuest(sender) ? sender.id : undefined,
    };
    await queueMail(tx, addressee, supportAnswerMail(request, message), {
      replyTo: getSettings().shop.supportEmail ?? undefined,
      supportRequestId: id,
    });
    await recordAction(db, admin, "support.answer", id);
    if (closes) await changeStatus(db, admin, id, "closed");
  });
}
