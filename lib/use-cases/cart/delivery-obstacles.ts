// The shop takes no money for what it knows that it cannot deliver.
import { and, eq, inArray, isNotNull, isNull } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type OrderLineRow, owedFiles, type PhotoRow, photos, resultVersions } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { nameSome } from "@/lib/domain/photos/file-names";
import { sum } from "@/lib/domain/numbers";
import { fromNow, SECOND } from "@/lib/domain/time";
import type { ResultVersion } from "@/lib/use-cases/files/storage-keys";
import { findOutdatedPreviews } from "@/lib/use-cases/results/make/renew-preview";
import { isShownVersion } from "@/lib/use-cases/results/records/result-versions";
import { awaitJob } from "@/lib/use-cases/results/records/version-jobs";
import { startJobs } from "@/lib/use-cases/transaction";
import { MAX_CRASHES } from "@/lib/use-cases/results/records/crashes";
import { fullSizeBytesOf, hasRoomForFiles } from "@/lib/use-cases/results/records/full-size-room";
import { fullSizeJob, isPhotoOfOwed } from "@/lib/use-cases/results/records/owed-files";
import { loadCart } from "./load-cart";
import { priceCart } from "./price-cart";

type Line = Pick<OrderLineRow, "kind"> & Partial<Pick<OrderLineRow, "restorationId" | "fileName">>;

/** About what the lab's file for the largest print takes. */
const PRINT_FILE_BYTES = 20 * 1024 * 1024;
const RENEWAL_WAIT = 20 * SECOND;
const NOT_CHARGED = "You have not been charged, and your cart is kept.";

export function photoIdsOf(lines: Line[]): string[] {
  return lines.flatMap((line) => line.restorationId ?? []);
}

/** Files that others have paid for come first. */
async function hasRoomFor(db: Database, rows: PhotoRow[], lines: Line[]): Promise<boolean> {
  const owed = await db
    .select({ resultSizes: photos.resultSizes })
    .from(owedFiles)
    .innerJoin(photos, isPhotoOfOwed);
  const unpaid = rows.filter(({ paidOrderId }) => !paidOrderId);
  const printCount = lines.filter(({ kind }) => kind === "print").length;
  return hasRoomForFiles(
    sum([...owed, ...unpaid].map(fullSizeBytesOf)) + printCount * PRINT_FILE_BYTES,
  );
}

/** As after a refund: nothing is owed any more, but the fault is still there. */
function findUnpaidFailures(db: Database, ids: string[]): Promise<ResultVersion[]> {
  const { id, version, paidOrderId } = photos;
  return db
    .select({ id, version })
    .from(photos)
    .innerJoin(resultVersions, isShownVersion)
    .where(and(inArray(id, ids), isNull(paidOrderId), eq(resultVersions.fullSize, "failed")));
}

/**
 * The sweep retries only what is owed, so failed files are tried, and outdated previews renewed,
 * whenever she wants to buy them. A new preview is waited for a while, since she is to look at it.
 */
export async function tackleObstacles(userId: string): Promise<void> {
  const db = await getDb();
  const ids = photoIdsOf(priceCart(await loadCart(db, userId)).lines);
  const outdated = await findOutdatedPreviews(db, ids);
  await startJobs([
    ...outdated.map(({ id }) => ({ name: "renew-preview" as const, id, queueKey: userId })),
    ...(await findUnpaidFailures(db, ids))
      .filter((failure) => !outdated.some(({ id }) => id === failure.id))
      .map(fullSizeJob),
  ]);
  const deadline = fromNow(RENEWAL_WAIT);
  await awaitJob(
    async () => new Date() > deadline || (await findOutdatedPreviews(db, ids)).length === 0,
    "A new preview is still being made. Please try again in a moment.",
  );
}

async function findUnmakeable(db: Database, rows: PhotoRow[]): Promise<PhotoRow[]> {
  const ids = rows.map(({ id }) => id);
  const failing = await db
    .select()
    .from(owedFiles)
    .where(and(inArray(owedFiles.restorationId, ids), isNotNull(owedFiles.failingSince)));
  const unpaidFailures = await findUnpaidFailures(db, ids);
  return rows.filter(
    ({ id, version, paidOrderId, engineStarts }) =>
      failing.some((owed) => owed.restorationId === id && owed.version === version) ||
      unpaidFailures.some((failure) => failure.id === id) ||
      (!paidOrderId && engineStarts >= MAX_CRASHES),
  );
}

/** Why these lines cannot be sold just now, if there is a reason. */
export async function findObstacle(db: Database, lines: Line[]): Promise<ShopError | undefined> {
  const ids = photoIdsOf(lines);
  const rows = await db.select().from(photos).where(inArray(photos.id, ids));
  if (!(await hasRoomFor(db, rows, lines)))
    return new ShopError(
      "undeliverable",
      `Our server is running out of disk space, so we could not deliver your order just now. ${NOT_CHARGED} Please try again later.`,
    );

  const outdated = await findOutdatedPreviews(db, ids);
  if (outdated.length > 0)
    return new ShopError(
      "preview_renewed",
      `We have improved our restoration since you saw ${nameSome(outdated.map((photo) => photo.originalFileName))}, so there is a new preview. Please look at it before you pay. ${NOT_CHARGED}`,
    );

  // Named as the cart names them, since a relative's print is of a photo that is not hers.
  const unmakeable = await findUnmakeable(db, rows);
  const names = unmakeable.map(
    ({ id }) => lines.find((line) => line.restorationId === id)?.fileName ?? "a photo",
  );
  if (names.length > 0)
    return new ShopError(
      "undeliverable",
      `A fault on our side keeps us from making ${nameSome(names)} in full size. ${NOT_CHARGED} You can buy the rest without it, try again later, or write to us.`,
    );
}
