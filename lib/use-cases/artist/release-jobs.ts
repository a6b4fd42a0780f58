import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { restorations } from "@/db/schema";
import { PHOTO_MOVES } from "@/lib/domain/photo-moves";
import { movePhotos } from "../restorations/move-photos";

/** For an artist who leaves: their open jobs return to the queue. */
export async function releaseJobsOf(db: Database, artistId: string): Promise<void> {
  await movePhotos(db, PHOTO_MOVES.released, eq(restorations.artistId, artistId), {
    artistId: null,
  });
}
