import { isGuest } from "@/lib/domain/users/users";
import { adoptGuest } from "@/lib/use-cases/guests/guests";
import { identifyCallerOrGuest } from "./identify-caller";

/** If the request comes from a guest, her photos become the account's. */
export async function bringGuestAlong(headers: Headers, accountId: string): Promise<void> {
  const caller = await identifyCallerOrGuest(headers);
  if (caller && isGuest(caller)) await adoptGuest(caller.id, accountId);
}
