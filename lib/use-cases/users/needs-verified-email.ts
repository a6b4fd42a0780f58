import type { UserRow } from "@/db/schema";
import { isConfirmed } from "@/lib/domain/users/users";
import { getSettings } from "@/lib/env";

/** Artists and hosted models cost money, so a live shop lends them freely only to a verified address. */
export function needsVerifiedEmail(user: UserRow): boolean {
  return !isConfirmed(user, getSettings());
}
