import { eq } from "drizzle-orm";
import { users } from "@/db/schema";
import { queueJobsOf } from "../artist/queue-jobs";
import { verifyAddressMail } from "../mail/account-messages";
import { mailUser } from "../mail/queue-mail";
import { inTransaction, type Transaction } from "../transaction";
import { issueToken, redeemToken } from "./account-tokens";

export async function sendVerificationLink(tx: Transaction, userId: string): Promise<void> {
  await mailUser(tx, userId, verifyAddressMail(await issueToken(tx.db, "verify_email", userId)));
}

/** Also queues the artist jobs that were waiting for it. */
export async function markVerified(tx: Transaction, userId: string): Promise<void> {
  await tx.db.update(users).set({ isEmailVerified: true }).where(eq(users.id, userId));
  await queueJobsOf(tx, userId);
}

export async function verifyEmail(token: string): Promise<void> {
  await inTransaction(async (tx) => {
    const { userId } = await redeemToken(tx.db, "verify_email", token);
    if (userId) await markVerified(tx, userId);
  });
}
