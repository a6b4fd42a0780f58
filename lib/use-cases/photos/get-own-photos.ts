import { and, eq, inArray } from "drizzle-orm";
import { getDb } from "@/db/client";
import { photos } from "@/db/schema";
import { idsOf } from "@/lib/domain/lists";
import type { HistoryPhoto } from "@/lib/domain/replies/photos";
import type { Caller } from "@/lib/use-cases/users/logins";
import { presentHistoryPhotos } from "./get-photos";

/** Oldest first. An id that is gone, or someone else's, is left out. */
export async function getOwnPhotos(caller: Caller, ids: string[]): Promise<HistoryPhoto[]> {
  const db = await getDb();
  const own = await db
    .select({ id: photos.id })
    .from(photos)
    .where(and(inArray(photos.id, ids), eq(photos.userId, caller.id)))
    .orderBy(photos.createdAt, photos.id);
  return presentHistoryPhotos(db, caller, idsOf(own));
}
