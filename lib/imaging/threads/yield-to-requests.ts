import { setPriority } from "node:os";

/** A request goes first, and the engine still gets a tenth of a core that is always busy. */
const NICENESS = 10;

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
