import { isAddressOnlyTyped } from "@/lib/domain/users/users";
import { countAttempt } from "../rate-limit";
import { inTransaction } from "../transaction";
import type { Caller } from "../users/logins";
import { presentUser } from "../users/present-user";
import { requestSignInLink } from "./sign-in-link";
import { sendVerificationLink } from "./verify-email";

export async function resendVerificationLink(caller: Caller): Promise<void> {
  if (caller.isEmailVerified) return;
  // A plain confirmation would leave whoever typed the address inside its owner's account.
  if (isAddressOnlyTyped(presentUser(caller)))
    return requestSignInLink({ email: caller.email, next: "/history" }, caller);

  await countAttempt("accountMailByAccount", caller.email);
  await inTransaction((tx) => sendVerificationLink(tx, caller.id));
}
