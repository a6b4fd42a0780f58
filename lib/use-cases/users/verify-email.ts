import { and, eq, isNull } from "drizzle-orm";
import type { Database } from "@/db/database";
import { restorations, users } from "@/db/schema";
import { ARTIST_TURNAROUND } from "@/lib/domain/restorations";
import { fromNow } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";
import { verifyAddressMail } from "../mail/account-messages";
import { mailUser } from "../mail/queue-mail";
import { countAttempt } from "../rate-limit";
import { inTransaction, type Transaction } from "../transaction";
import { issueToken, redeemToken } from "./account-tokens";
import type { Caller } from "./logins";

export async function sendVerificationLink(tx: Transaction, userId: string): Promise<void> {
  await mailUser(tx, userId, verifyAddressMail(await issueToken(tx.db, "verify_email", userId)));
}

export async function resendVerificationLink(caller: Caller): Promise<void> {
  if (caller.isEmailVerified) return;
  await countAttempt("accountMailByAccount", caller.email);
  await inTransaction((tx) => sendVerificationLink(tx, caller.id));
}

/** Also releases the artist jobs that were waiting for it. */
export async function markVerified(db: Database, userId: string): Promise<void> {
  await db.update(users).set({ isEmailVerified: true }).where(eq(users.id, userId));
  await db
    .update(restorations)
    .set({ dueAt: fromNow(ARTIST_TURNAROUND) })
    .where(
      and(
        eq(restorations.userId, userId),
        eq(restorations.mode, "human"),
        isNull(restorations.dueAt),
      ),
    );
}

export async function verifyEmail(token: string): Promise<void> {
  await inTransaction(async ({ db }) => {
    const userId = await redeemToken(db, "verify_email", token);
    if (userId) await markVerified(db, userId);
  });
}

export function needsVerifiedEmail(caller: Caller): boolean {
  return !caller.isEmailVerified && !getSettings().isLocal;
}
