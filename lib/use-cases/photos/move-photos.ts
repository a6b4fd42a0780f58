import { and, eq, inArray, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type PhotoRow, photos } from "@/db/schema";
import type { PhotoMove } from "@/lib/domain/photos/photo-moves";
import type { PhotoStatus } from "@/lib/domain/photos/photos";

type Changes = Partial<Omit<PhotoRow, "status">>;

/** A failed photo keeps the progress that it had reached. */
const ON_ARRIVAL: Record<PhotoStatus, Changes> = {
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
): Promise<PhotoRow[]> {
  const isAllowed = and(mode && eq(photos.mode, mode), inArray(photos.status, from));
  return db
    .update(photos)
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
): Promise<PhotoRow | undefined> {
  const [moved] = await movePhotos(db, move, eq(photos.id, id), changes);
  return moved;
}
