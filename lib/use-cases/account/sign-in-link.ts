import { getDb } from "@/db/client";
import type { UserRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { SignInLinkRequest } from "@/lib/domain/schemas/account";
import { safePagePath } from "@/lib/domain/users/return-path";
import { GOOGLE_REFUSALS, isGuest } from "@/lib/domain/users/users";
import { signInLinkMail } from "../mail/account-messages";
import { mailUser } from "../mail/queue-mail";
import { countAttempt } from "../rate-limit";
import { inTransaction } from "../transaction";
import { findUser, holdAccountAt } from "../users/find-user";
import type { Caller } from "../users/logins";
import { findLink, issueToken, redeemToken, revokeLinks } from "./account-tokens";
import { replacePassword } from "./change-password";
import { markVerified } from "./verify-email";

/** Answers alike, limit included, whether or not the address has an account. */
export async function requestSignInLink(
  { email, next }: SignInLinkRequest,
  asker: Caller | null,
): Promise<void> {
  await countAttempt("accountMailByAccount", email);
  await inTransaction(async (tx) => {
    const user = await holdAccountAt(tx.db, email);
    if (!user) return;
    const guestId = asker && isGuest(asker) ? asker.id : null;
    const token = await issueToken(tx.db, "sign_in", user.id, { guestId });
    await mailUser(tx, user.id, signInLinkMail(token, safePagePath(next)));
  });
}

/** Whose link it is, without spending it. */
export async function findLinkedAccount(
  token: string,
): Promise<{ account: UserRow; guestId: string | null } | null> {
  const link = await findLink("sign_in", token);
  if (!link?.userId) return null;
  return { account: await findUser(await getDb(), link.userId), guestId: link.guestId };
}

/** Spends all of the account's sign-in links. `opener` is whoever that browser is signed in as. */
export function redeemSignInLink(
  token: string,
  opener: Caller | null,
): Promise<{ account: UserRow; guestId: string | null }> {
  return inTransaction(async (tx) => {
    const { db } = tx;
    const { userId, guestId } = await redeemToken(db, "sign_in", token);
    if (!userId) throw new Error("A sign-in link has no user");
    const { isActive, isEmailVerified } = await findUser(db, userId);
    if (!isActive) throw new ShopError("forbidden", GOOGLE_REFUSALS.deactivated);

    if (!isEmailVerified) {
      // A stranger may have given this address, and must not keep a way in.
      if (opener?.id !== userId) await replacePassword(db, userId, null);
      await markVerified(tx, userId);
    }
    await revokeLinks(db, userId, ["sign_in"]);
    return { account: await findUser(db, userId), guestId };
  });
}
