import { releaseMemory } from "@/lib/imaging/release-memory";
import { singleton } from "@/lib/runtime/singleton";
import { TurnQueue } from "@/lib/runtime/turn-queue";

/** A file can be 50 MB, and its pixels 240 MB. */
const FILES_AT_ONCE = 2;

/**
 * For a request that holds a whole file in memory. It reads the file only once it has its turn.
 * Nobody holds two turns, so `work` must not ask for another.
 */
export function inFileTurn<Result>(userId: string, work: () => Promise<Result>): Promise<Result> {
  const queue = singleton("file-turns", () => new TurnQueue(FILES_AT_ONCE, { isOnePerLane: true }));
  return queue.run(userId, async () => {
    await releaseMemory();
    return work();
  });
}
