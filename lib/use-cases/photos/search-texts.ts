import { and, eq, isNull, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { photos } from "@/db/schema";
import { captionOf } from "@/lib/domain/albums/caption";
import { searchTextOf } from "@/lib/domain/albums/search-words";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";

/** Other requests get the embedded database's one connection between two batches. */
const BATCH = 500;

function findUnfilled(db: Database, userId: string, limit: number) {
  const { id, caption, scanDetails, originalFileName } = photos;
  return db
    .select({ id, caption, scanDetails, originalFileName })
    .from(photos)
    .where(and(eq(photos.userId, userId), isNull(photos.captionWords)))
    .limit(limit);
}

/** Under the customer's lock, so that a caption saved meanwhile does not get its former words. */
function fillBatch(userId: string): Promise<void> {
  return inCustomerTransaction(userId, async ({ db }) => {
    const texts = (await findUnfilled(db, userId, BATCH)).map(
      (photo) =>
        sql`(${photo.id}::uuid, ${searchTextOf(captionOf(photo), photo.originalFileName)})`,
    );
    if (texts.length === 0) return;
    await db
      .update(photos)
      // Their work has not moved on, and the sweep finds stalled jobs by this time.
      .set({ captionWords: sql`texts.words`, updatedAt: sql`${photos.updatedAt}` })
      .from(sql`(values ${sql.join(texts, sql`, `)}) as texts (id, words)`)
      .where(sql`${photos.id} = texts.id`);
  });
}

/** Works out what each photo is found by, for those that are new or changed since the last search. */
export async function fillSearchTexts(db: Database, userId: string): Promise<void> {
  while ((await findUnfilled(db, userId, 1)).length > 0) await fillBatch(userId);
}
