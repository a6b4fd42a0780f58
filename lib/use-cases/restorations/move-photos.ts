import { and, eq, inArray, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type RestorationRow, restorations } from "@/db/schema";
import type { PhotoMove } from "@/lib/domain/photo-moves";
import type { RestorationStatus } from "@/lib/domain/restorations";

type Changes = Partial<Omit<RestorationRow, "status">>;

/** A failed photo keeps the progress that it had reached. */
const ON_ARRIVAL: Record<RestorationStatus, Changes> = {
  uploaded: { progress: 0, error: null },
  processing: { progress: 0, error: null },
  completed: { progress: 100, error: null },
  error: {},
};

/**
 * The only place where a photo's status changes. Of the photos in `which`, it moves and returns
 * those that the move is allowed for, in one statement, so of two racing moves only one applies.
 */
export function movePhotos(
  db: Database,
  { mode, from, to }: PhotoMove,
  which: SQL,
  changes: Changes = {},
): Promise<RestorationRow[]> {
  const isAllowed = and(mode && eq(restorations.mode, mode), inArray(restorations.status, from));
  return db
    .update(restorations)
    .set({ ...ON_ARRIVAL[to], ...changes, status: to })
    .where(and(which, isAllowed))
    .returning();
}

/** Undefined if the photo is gone, or if the move is not allowed from where it stands. */
export async function movePhoto(
  db: Database,
  move: PhotoMove,
  id: string,
  changes?: Changes,
): Promise<RestorationRow | undefined> {
  const [moved] = await movePhotos(db, move, eq(restorations.id, id), changes);
  return moved;
}
