import { singleton } from "@/lib/runtime/singleton";
import { TurnQueue } from "@/lib/runtime/turn-queue";

/** Guests' uploads and edits run one at a time, which leaves the other file turn to customers. */
export function inGuestTurn<Result>(guestId: string, work: () => Promise<Result>): Promise<Result> {
  return singleton("guest-turns", () => new TurnQueue(1)).run(guestId, work);
}
