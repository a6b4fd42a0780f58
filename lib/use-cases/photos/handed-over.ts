// A photo that was handed to an artist has two rows, which the customer sees as one photo.
import { eq, inArray, or, sql, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { albumPhotos, handOffs, type PhotoRow, photos } from "@/db/schema";

export const isHandedOver: SQL = sql`exists (select from ${handOffs} where ${handOffs.aiPhotoId} = ${photos.id})`;

export async function findHandedOver(db: Database, ofPhotos: SQL | undefined): Promise<string[]> {
  const handed = await db
    .select({ id: photos.id })
    .from(handOffs)
    .innerJoin(photos, eq(photos.id, handOffs.aiPhotoId))
    .where(ofPhotos);
  return handed.map(({ id }) => id);
}

/** Each photo's id, with that of its other row if it has one. A photo named twice comes once. */
export async function withTwins(db: Database, ids: string[]): Promise<string[][]> {
  const pairs = await db
    .select()
    .from(handOffs)
    .where(or(inArray(handOffs.aiPhotoId, ids), inArray(handOffs.artistJobId, ids)));
  const twins = ids.map((id) => {
    const pair = pairs.find(({ aiPhotoId, artistJobId }) => id === aiPhotoId || id === artistJobId);
    return pair?.aiPhotoId ? [pair.artistJobId, pair.aiPhotoId] : [id];
  });
  return [...new Map(twins.map((pair) => [pair[0], pair])).values()];
}

/** Changes what the family has added to a photo, on both of its rows. */
export async function changeBothRows(
  db: Database,
  id: string,
  change: Partial<
    Pick<PhotoRow, "caption" | "captionWords" | "captionYear" | "backId" | "backFormat">
  >,
): Promise<void> {
  const [ids] = await withTwins(db, [id]);
  await db
    .update(photos)
    // Their work has not moved on, and the sweep finds stalled jobs by this time.
    .set({ ...change, updatedAt: sql`${photos.updatedAt}` })
    .where(inArray(photos.id, ids));
}

/** Gives a new artist's job its photo's caption, back and albums. Call it once the two are linked. */
export async function carryOverToJob(
  db: Database,
  aiPhotoId: string,
  jobId: string,
): Promise<void> {
  const { caption, captionYear, backId, backFormat } = photos;
  const [added] = await db
    .select({ caption, captionYear, backId, backFormat })
    .from(photos)
    .where(eq(photos.id, aiPhotoId));
  await changeBothRows(db, jobId, added);
  const places = await db
    .select()
    .from(albumPhotos)
    .where(eq(albumPhotos.restorationId, aiPhotoId));
  if (places.length > 0)
    await db
      .insert(albumPhotos)
      .values(places.map((place) => ({ ...place, restorationId: jobId })));
}
