// What an upload has to do with the customer's other photos and uploads.
import { and, eq, gt, inArray, isNull, not, type SQL, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { photos, uploadLikenesses, uploads } from "@/db/schema";
import { idsOf } from "@/lib/domain/lists";
import { frontOf, isNamedAsBack } from "@/lib/domain/photos/back-names";
import type { Relations } from "@/lib/domain/replies/relations";
import type { UploadPage } from "@/lib/domain/schemas/photos";
import { DAY, fromNow } from "@/lib/domain/time";
import { isCopy, shortlist } from "@/lib/imaging/sorting/find-copies";
import type { Likeness } from "@/lib/imaging/sorting/likeness";
import type { Sorting } from "@/lib/imaging/sorting/sort-scan";
import { isPreparedFor } from "@/lib/use-cases/photos/client-photos";
import { fillMissingLikenesses, findOriginal } from "@/lib/use-cases/photos/copies";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";

/** A scanner starts its numbers again, so an older photo of that name is likely another. */
const FRONT_WAITS_FOR = DAY;
/** Bounds what one look costs. A box has far fewer. */
const MOST_COMPARED = 2000;

type Page = Required<UploadPage>;

const isOnPage = ({ uploadId, page }: Page) =>
  sql`(${eq(uploadLikenesses.uploadId, uploadId)} and ${eq(uploadLikenesses.page, page)})`;

/** Before any comparing, so that of two files looked at together, one at least sees the other. */
function keepLikenesses(userId: string, page: Page, likenesses: Likeness[]): Promise<void> {
  return inCustomerTransaction(userId, async ({ db }) => {
    const [upload] = await db
      .select()
      .from(uploads)
      .where(eq(uploads.id, page.uploadId))
      .for("key share");
    // It may have been withdrawn during the look.
    if (!upload || likenesses.length === 0) return;
    await db.delete(uploadLikenesses).where(isOnPage(page));
    await db.insert(uploadLikenesses).values(likenesses.map((one) => ({ ...one, ...page })));
  });
}

async function findCopiedUploads(
  db: Database,
  userId: string,
  page: Page,
  likeness: Likeness,
): Promise<Page[]> {
  const outlines = await db
    .select({ id: uploadLikenesses.id, outline: uploadLikenesses.outline })
    .from(uploadLikenesses)
    .innerJoin(uploads, eq(uploads.id, uploadLikenesses.uploadId))
    .where(and(eq(uploads.userId, userId), not(isOnPage(page))))
    .orderBy(sql`${uploads.expiresAt} desc`)
    .limit(MOST_COMPARED);
  const ids = idsOf(shortlist(likeness, outlines));
  if (ids.length === 0) return [];
  const close = await db.select().from(uploadLikenesses).where(inArray(uploadLikenesses.id, ids));
  return close
    .filter((other) => isCopy(likeness, other))
    .map(({ uploadId, page }) => ({ uploadId, page }));
}

async function findSentFront(
  db: Database,
  userId: string,
  name: string,
  among: SQL,
): Promise<Relations["sentFront"]> {
  if (!isNamedAsBack(name)) return null;
  const isRecent = gt(photos.createdAt, fromNow(-FRONT_WAITS_FOR));
  const rows = await db
    .select({ id: photos.id, ownName: photos.originalFileName, preparation: photos.preparation })
    .from(photos)
    .where(and(eq(photos.userId, userId), among, isRecent, isNull(photos.backId)))
    .orderBy(photos.createdAt);
  const sides = rows.map(({ id, ownName, preparation }) => ({
    id,
    name: preparation?.uploadName ?? ownName,
    sheetId: preparation?.pageId ?? id,
  }));
  const back = { id: "", name, sheetId: "" };
  const front = frontOf(back, [...sides, back]);
  if (!front) return null;
  return { name: front.name, ids: idsOf(sides.filter(({ sheetId }) => sheetId === front.sheetId)) };
}

export async function findRelations(
  userId: string,
  page: Page,
  fileName: string,
  { looksLikeBack, likenesses }: Sorting,
  clientBatchId?: string,
): Promise<Relations> {
  const db = await getDb();
  await keepLikenesses(userId, page, likenesses);
  await fillMissingLikenesses(db, userId);
  const among = isPreparedFor(clientBatchId);
  const copies = [];
  for (const likeness of likenesses) {
    copies.push({
      photo: (await findOriginal(db, userId, likeness, among)) ?? null,
      uploads: await findCopiedUploads(db, userId, page, likeness),
    });
  }
  const sentFront = looksLikeBack ? await findSentFront(db, userId, fileName, among) : null;
  return { looksLikeBack, sentFront, copies };
}
