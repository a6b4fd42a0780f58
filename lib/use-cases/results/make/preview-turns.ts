import { singleton } from "@/lib/runtime/singleton";
import { TurnQueue } from "@/lib/runtime/turn-queue";

/** Each holds a recipe of web copies, which is a few megabytes. */
const PREVIEWS_AT_ONCE = 16;

/**
 * For reading, making and storing a preview. A customer has one at a time, so customers take turns in
 * the quick thread, and slow storage holds up only her own next preview.
 */
export function inPreviewTurn<Result>(
  userId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const queue = singleton(
    "preview-turns",
    () => new TurnQueue(PREVIEWS_AT_ONCE, { isOnePerLane: true }),
  );
  return queue.run(userId, work);
}
