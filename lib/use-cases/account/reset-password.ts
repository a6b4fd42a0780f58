import type { PasswordReset } from "@/lib/domain/schemas/account";
import { passwordChangedMail, resetPasswordMail } from "../mail/account-messages";
import { mailUser } from "../mail/queue-mail";
import { countAttempt, forgetAttempts } from "../rate-limit";
import { inTransaction } from "../transaction";
import { issueToken, redeemToken } from "./account-tokens";
import { replacePassword } from "./change-password";
import { findUser, holdAccountAt } from "../users/find-user";
import { hashPassword } from "../users/passwords";
import { markVerified } from "./verify-email";

/** Answers alike, limit included, whether or not the address has an account. */
export async function requestPasswordReset(email: string): Promise<void> {
  await countAttempt("accountMailByAccount", email);
  await inTransaction(async (tx) => {
    const user = await holdAccountAt(tx.db, email);
    if (!user) return;
    await mailUser(
      tx,
      user.id,
      resetPasswordMail(await issueToken(tx.db, "reset_password", user.id)),
    );
  });
}

export async function resetPassword({ token, password }: PasswordReset): Promise<void> {
  const passwordHash = await hashPassword(password);
  const email = await inTransaction(async (tx) => {
    const { db } = tx;
    const { userId } = await redeemToken(db, "reset_password", token);
    if (!userId) throw new Error("A reset link has no user");
    await replacePassword(db, userId, passwordHash);
    await mailUser(tx, userId, passwordChangedMail());
    // Opening the link proves the address too.
    await markVerified(tx, userId);
    return (await findUser(db, userId)).email;
  });
  await forgetAttempts("passwordByAccount", email);
}
