import type { UserRow } from "@/db/schema";
import { getSettings } from "@/lib/env";

/** Artists and hosted models cost money, so a live shop lends them only to a verified address. */
export function needsVerifiedEmail(user: UserRow): boolean {
  return !user.isEmailVerified && !getSettings().isLocal;
}
