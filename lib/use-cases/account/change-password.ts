import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { logins, users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { passwordChangedMail } from "../mail/account-messages";
import { mailUser } from "../mail/queue-mail";
import { countAttempt } from "../rate-limit";
import { inCustomerTransaction } from "../transaction";
import { revokeLinks } from "./account-tokens";
import { tryPassword } from "../users/check-credentials";
import { type Caller, endLoginsOf } from "../users/logins";
import { hashPassword } from "../users/passwords";

/** Whatever the old password or an old link could open is closed. */
export async function replacePassword(
  db: Database,
  userId: string,
  passwordHash: string | null,
  keptLoginId?: string,
): Promise<void> {
  await db.update(users).set({ passwordHash }).where(eq(users.id, userId));
  await endLoginsOf(db, userId, keptLoginId);
  await revokeLinks(db, userId, ["reset_password", "change_email", "sign_in"]);
}

/** An account that was made by Google, or from an address alone, may have none. */
export async function checkCurrentPassword(caller: Caller, typed?: string): Promise<void> {
  if (!caller.passwordHash) return;
  if (!typed) throw new ShopError("invalid_request", "Current password is required");
  if (!(await tryPassword(caller.email, typed, caller.passwordHash)))
    throw new ShopError("invalid_request", "Current password is incorrect");
}

export async function changePassword(
  caller: Caller,
  { currentPassword, newPassword }: { currentPassword?: string; newPassword: string },
): Promise<void> {
  await checkCurrentPassword(caller, currentPassword);
  // Each change is mailed, and an unproved address may be a stranger's.
  if (!caller.isEmailVerified) await countAttempt("accountMailByAccount", caller.id);
  const passwordHash = await hashPassword(newPassword);
  await inCustomerTransaction(caller.id, async (tx) => {
    // The address's owner may have locked this caller out while the password was hashed.
    if ((await tx.db.$count(logins, eq(logins.id, caller.loginId))) === 0)
      throw new ShopError("unauthenticated", "You have been signed out. Please sign in again.");
    await replacePassword(tx.db, caller.id, passwordHash, caller.loginId);
    await mailUser(tx, caller.id, passwordChangedMail());
  });
}
