import { isNull } from "drizzle-orm";
import { mails } from "@/db/schema";
import { countOf } from "@/lib/domain/plural";
import { inTransaction } from "../transaction";
import type { Caller } from "../users/logins";
import { recordAction } from "../record-action";

const PER_REQUEST = 500;

/** For when the mail server is back: sends at once, also what the sweep has given up on. */
export function resendUnsentMail(admin: Caller): Promise<{ count: number }> {
  return inTransaction(async (tx) => {
    const unsent = await tx.db
      .update(mails)
      .set({ attempts: 0 })
      .where(isNull(mails.sentAt))
      .returning({ id: mails.id });
    // The sweep takes up the rest.
    for (const { id } of unsent.slice(0, PER_REQUEST)) tx.enqueue({ name: "send-mail", id });
    await recordAction(tx.db, admin, "shop.resend-mail", null, countOf(unsent.length, "mail"));
    return { count: unsent.length };
  });
}
