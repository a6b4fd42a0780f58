import { singleton } from "@/lib/runtime/singleton";
import { TurnQueue } from "@/lib/runtime/turn-queue";

/** Each holds a recipe of web copies, which is a few megabytes. */
const DRAFTS_AT_ONCE = 16;

/**
 * For reading, making and storing a draft. A customer has one at a time, so customers take turns in
 * the quick thread, and slow storage holds up only her own next draft.
 */
export function inDraftTurn<Result>(userId: string, work: () => Promise<Result>): Promise<Result> {
  const queue = singleton(
    "draft-turns",
    () => new TurnQueue(DRAFTS_AT_ONCE, { isOnePerLane: true }),
  );
  return queue.run(userId, work);
}
