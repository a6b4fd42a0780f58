// Which of a customer's photos show the same print, so that she does not pay for it twice.
import { and, desc, eq, inArray, isNull, lt, ne, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { photoLikenesses, type PhotoRow, photos } from "@/db/schema";
import { idsOf } from "@/lib/domain/lists";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { isCopy, shortlist } from "@/lib/imaging/sorting/find-copies";
import { type Likeness, likenessOf } from "@/lib/imaging/sorting/likeness";
import { readIfStored } from "@/lib/providers/storage";
import { logError } from "@/lib/runtime/log";
import { originalKey } from "@/lib/use-cases/files/storage-keys";
import { isPreparedFor, preparedForBatchIdOf } from "./client-photos";

/** Both bound what one upload costs. */
const MOST_SEARCHED = 5000;
const MOST_FILLED = 20;

const isPaid = sql<boolean>`${photos.paidOrderId} is not null`;
const isLikenessOfPhoto = eq(photoLikenesses.restorationId, photos.id);

export interface Original {
  id: string;
  name: string;
  isPaid: boolean;
}

/** Of the photos that it is a copy of, one that was bought, or else the oldest. */
export async function findOriginal(
  db: Database,
  userId: string,
  likeness: Likeness,
  among?: SQL,
): Promise<Original | undefined> {
  const outlines = await db
    .select({ id: photos.id, outline: photoLikenesses.outline })
    .from(photos)
    .innerJoin(photoLikenesses, isLikenessOfPhoto)
    .where(and(eq(photos.userId, userId), ne(photos.status, "error"), among))
    .orderBy(desc(isPaid), photos.createdAt)
    .limit(MOST_SEARCHED);
  const ids = idsOf(shortlist(likeness, outlines));
  if (ids.length === 0) return undefined;

  const { outline, levels } = photoLikenesses;
  const candidates = await db
    .select({ photo: { id: photos.id, name: photos.originalFileName, isPaid }, outline, levels })
    .from(photos)
    .innerJoin(photoLikenesses, isLikenessOfPhoto)
    .where(inArray(photos.id, ids))
    .orderBy(desc(isPaid), photos.createdAt);
  return candidates.find((candidate) => isCopy(likeness, candidate))?.photo;
}

async function setOriginal(db: Database, which: SQL, copyOfId: string | null): Promise<void> {
  await db
    .update(photos)
    // Their work has not moved on, and the sweep finds stalled jobs by this time.
    .set({ copyOfId, updatedAt: sql`${photos.updatedAt}` })
    .where(which);
}

async function markIfCopy(db: Database, photo: PhotoRow, likeness: Likeness): Promise<void> {
  const isEarlier = lt(photos.createdAt, photo.createdAt);
  const among = and(isEarlier, isPreparedFor(preparedForBatchIdOf(photo)));
  const original = await findOriginal(db, photo.userId, likeness, among);
  const copyOfId = original?.id ?? null;
  if (copyOfId !== photo.copyOfId) await setOriginal(db, eq(photos.id, photo.id), copyOfId);
}

/** For a new photo. Needs the customer's lock, so that two copies sent at once see each other. */
export async function noteLikeness(
  db: Database,
  photo: PhotoRow,
  likeness: Likeness,
): Promise<void> {
  await markIfCopy(db, photo, likeness);
  await db.insert(photoLikenesses).values({ restorationId: photo.id, ...likeness });
}

/** For photos that have just come to an account, which may have held them already. */
export async function markCopiesAmong(db: Database, arrivals: PhotoRow[]): Promise<void> {
  for (const photo of arrivals) {
    const [likeness] = await db
      .select()
      .from(photoLikenesses)
      .where(eq(photoLikenesses.restorationId, photo.id));
    if (likeness) await markIfCopy(db, photo, likeness);
  }
}

/** Call it before a photo is deleted. The oldest of its copies takes its place. */
export async function handOnCopies(db: Database, { id, copyOfId }: PhotoRow): Promise<void> {
  const isItsCopy = eq(photos.copyOfId, id);
  const [heir] = await db.select().from(photos).where(isItsCopy).orderBy(photos.createdAt).limit(1);
  if (!heir) return;
  await setOriginal(db, eq(photos.id, heir.id), copyOfId);
  await setOriginal(db, isItsCopy, copyOfId ?? heir.id);
}

/**
 * Photos from before likenesses were kept get theirs a few at a time, bought ones first. A failure
 * costs only a notice, so it stops no upload.
 */
export async function fillMissingLikenesses(db: Database, userId: string): Promise<void> {
  const missing = await db
    .select({ id: photos.id })
    .from(photos)
    .leftJoin(photoLikenesses, isLikenessOfPhoto)
    .where(and(eq(photos.userId, userId), isNull(photoLikenesses.restorationId)))
    .orderBy(desc(isPaid), desc(photos.createdAt))
    .limit(MOST_FILLED);
  const fill = async (id: string): Promise<void> => {
    const thumbnail = await readIfStored(originalKey(id, "thumb.jpg"));
    if (!thumbnail) return;
    const likeness = await likenessOf(await decodePhoto(thumbnail));
    await db
      .insert(photoLikenesses)
      .values({ restorationId: id, ...likeness })
      .onConflictDoNothing();
  };
  await Promise.all(
    missing.map(({ id }) =>
      fill(id).catch((error: unknown) => logError("A likeness could not be made", error, { id })),
    ),
  );
}
