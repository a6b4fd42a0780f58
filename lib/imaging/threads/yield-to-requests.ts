import { setPriority } from "node:os";

/** Enough for a request to go first, without starving the engine on a machine that is always busy. */
const NICENESS = 5;

/**
 * Lowers this thread's priority, and that of the model threads it starts, so that pages answer
 * while every core is busy. Only Linux keeps a priority per thread.
 */
export function yieldToRequests(): void {
  if (process.platform !== "linux") return;
  try {
    setPriority(NICENESS);
  } catch {
    // The process already runs lower than that, or its host allows no change.
  }
}
