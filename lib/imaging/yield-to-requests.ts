import { constants, setPriority } from "node:os";

/**
 * Lowers this thread's priority, and that of the model threads it starts, so that pages answer
 * while every core is busy. Only Linux keeps a priority per thread.
 */
export function yieldToRequests(): void {
  if (process.platform !== "linux") return;
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The process already runs lower than that, or its host allows no change.
  }
}
