import { isGuest } from "@/lib/domain/users/users";
import type { GuestSender } from "@/lib/use-cases/guests/room";
import type { Caller } from "@/lib/use-cases/users/logins";
import { clientAddressOf } from "./request-guards";

/** Undefined for anyone but a guest. */
export function guestSenderOf(request: Request, caller?: Caller): GuestSender | undefined {
  if (!caller || !isGuest(caller)) return undefined;
  return { id: caller.id, networkAddress: clientAddressOf(request) };
}
