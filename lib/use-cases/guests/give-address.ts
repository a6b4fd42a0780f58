import type { UserRow } from "@/db/schema";
import { isGuest } from "@/lib/domain/users/users";
import { correctAddress } from "@/lib/use-cases/account/correct-address";
import { promoteGuest } from "./guests";

/** Safe to repeat, for when the reply was lost. */
export async function giveAddress(caller: UserRow, email: string): Promise<UserRow> {
  if (isGuest(caller)) return promoteGuest(caller.id, email);
  return email === caller.email ? caller : correctAddress(caller, email);
}
