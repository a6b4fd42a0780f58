import path from "node:path";
import { tryLock } from "@/lib/runtime/process-lock.mjs";

/**
 * PGlite does not lock its directory, and two processes in one silently lose rows.
 * Returns the function that unlocks.
 */
export function lockDirectory(directory: string): () => void {
  const lock = tryLock(path.join(/* turbopackIgnore: true */ directory, "lock"));
  if ("unlock" in lock) return lock.unlock;
  throw new Error(
    `${directory} is in use by process ${lock.holder}. Stop it, or set another DATA_DIR.`,
  );
}
