import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { EmailChange } from "@/lib/domain/schemas/account";
import {
  addressChangeAskedMail,
  addressChangedMail,
  confirmNewAddressMail,
} from "../mail/account-messages";
import { mailUser, queueMail } from "../mail/queue-mail";
import { countAttempt } from "../rate-limit";
import { inCustomerTransaction } from "../transaction";
import { findUser } from "../users/find-user";
import type { Caller } from "../users/logins";
import {
  ADDRESS_LINKS,
  findNewEmail,
  issueToken,
  revokeLinks,
  spentLinkError,
} from "./account-tokens";
import { checkCurrentPassword } from "./change-password";
import { markVerified } from "./verify-email";

export async function refuseIfTaken(db: Database, email: string): Promise<void> {
  if ((await db.$count(users, eq(users.email, email))) > 0)
    throw new ShopError("email_taken", "An account with this email already exists.");
}

/** Nothing changes until the link is opened, and only the newest link works. */
export async function requestEmailChange(
  caller: Caller,
  { newEmail, currentPassword }: EmailChange,
): Promise<void> {
  if (newEmail === caller.email)
    throw new ShopError("invalid_request", "That is your email address already.");
  await checkCurrentPassword(caller, currentPassword);
  await countAttempt("accountMailByAccount", caller.id);
  await refuseIfTaken(await getDb(), newEmail);
  await countAttempt("accountMailByAccount", newEmail);

  await inCustomerTransaction(caller.id, async (tx) => {
    await revokeLinks(tx.db, caller.id, ["change_email"]);
    const token = await issueToken(tx.db, "change_email", caller.id, { newEmail });
    await queueMail(tx, { to: newEmail, userId: caller.id }, confirmNewAddressMail(token), {});
    // An unconfirmed address may be a stranger's, who must not learn the real one.
    if (caller.isEmailVerified) await mailUser(tx, caller.id, addressChangeAskedMail(newEmail));
  });
}

export async function getNewEmail(caller: Caller, token?: string): Promise<string | null> {
  return findNewEmail(await getDb(), caller.id, token);
}

export async function cancelEmailChange(caller: Caller): Promise<void> {
  await revokeLinks(await getDb(), caller.id, ["change_email"]);
}

/** Takes the account's login too, or a mistyped address would hand the account to a stranger. */
export function confirmEmailChange(caller: Caller, token: string): Promise<void> {
  return inCustomerTransaction(caller.id, async (tx) => {
    const { db } = tx;
    const email = await findNewEmail(db, caller.id, token);
    if (!email) throw spentLinkError();
    await refuseIfTaken(db, email);

    const before = await findUser(db, caller.id);
    await mailUser(tx, caller.id, addressChangedMail(before.isEmailVerified ? email : null));
    await db.update(users).set({ email }).where(eq(users.id, caller.id));
    await revokeLinks(db, caller.id, ADDRESS_LINKS);
    await markVerified(tx, caller.id);
  });
}
