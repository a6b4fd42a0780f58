import { eq, gte, type SQL, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import { photos } from "@/db/schema";

/** How often a photo may take the server down before the shop stops starting it again by itself. */
export const MAX_CRASHES_UNASKED = 3;
/** And before asking does not start it either. Only an admin can then. */
export const MAX_CRASHES = 5;

export const KEEPS_CRASHING = "The server keeps stopping on this photo. Add memory, then retry it.";

/** A condition on photos: the shop no longer starts work on it by itself. */
export function keepsCrashing(): SQL {
  return gte(photos.engineStarts, MAX_CRASHES_UNASKED);
}

/**
 * Counts a start of heavy work on a photo, and takes it back when the work ends in any way. What
 * stays in `engineStarts` is therefore how often the process died with this photo in hand.
 */
export async function countingCrashes<Result>(
  id: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const db = await getDb();
  const setCount = (engineStarts: SQL | number): Promise<unknown> =>
    db.update(photos).set({ engineStarts }).where(eq(photos.id, id));

  await setCount(sql`${photos.engineStarts} + 1`);
  try {
    const result = await work();
    await setCount(0);
    return result;
  } catch (error) {
    await setCount(sql`greatest(${photos.engineStarts} - 1, 0)`);
    throw error;
  }
}
