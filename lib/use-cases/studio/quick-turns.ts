import { singleton } from "@/lib/runtime/singleton";
import { TurnQueue } from "@/lib/runtime/turn-queue";

/** For work in the one quick thread, which by itself would serve all of one customer's first. */
export function inQuickTurn<Result>(userId: string, work: () => Promise<Result>): Promise<Result> {
  return singleton("quick-turns", () => new TurnQueue(1)).run(userId, work);
}
