import { and, eq, inArray, isNotNull, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orderLines, type RestorationRow, restorations } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { nameSome, uniqueNamer } from "@/lib/domain/file-names";
import { orderNumber } from "@/lib/domain/orders";
import { chosenOptionOf } from "@/lib/domain/restorations";
import type { ArchiveQuery } from "@/lib/domain/schemas/photos";
import { resultFilesOf } from "@/lib/use-cases/restorations/result-files";
import { awaitFullSizes, fullSizeNotMade } from "@/lib/use-cases/versions/full-size";
import { everyVersionOf } from "../artist/version-files";
import type { Archive, ServedFile } from "../files/served-file";
import { findOwnOrder } from "../orders/find-order";
import { whenApplied } from "../studio/find-touch-up";
import type { Caller } from "../users/logins";
import { findVisibleBatch, isInBatchOf } from "../restorations/batches";

/** Once a ZIP has begun it can no longer say what went wrong, so its files are made first. */
async function refuseUnlessMade(files: ServedFile[], photos: RestorationRow[]): Promise<void> {
  const failed = await awaitFullSizes(files.flatMap((file) => file.fullSizeOf ?? []));
  const names = photos
    .filter((photo) => failed.some(({ id }) => id === photo.id))
    .map((photo) => photo.originalFileName);
  if (names.length > 0) throw fullSizeNotMade(nameSome(names));
}

async function archivePaidPhotos(
  fileName: string,
  condition: SQL | undefined,
  { versions }: ArchiveQuery,
): Promise<Archive> {
  const db = await getDb();
  const photos = await db
    .select()
    .from(restorations)
    .where(and(condition, isNotNull(restorations.paidOrderId)))
    .orderBy(restorations.createdAt);
  if (photos.length === 0)
    throw new ShopError("payment_required", "There are no paid photos here to download.");

  const uniqueName = uniqueNamer();
  const applied = await Promise.all(photos.map(whenApplied));
  const files =
    versions === "all"
      ? await everyVersionOf(applied)
      : applied.flatMap((photo) => resultFilesOf(photo, [chosenOptionOf(photo)]));
  await refuseUnlessMade(files, photos);
  const entries = files.map((file) => ({ name: uniqueName(file.fileName), open: file.open }));
  return { fileName, entries };
}

export async function getBatchArchive(
  caller: Caller,
  id: string,
  query: ArchiveQuery,
): Promise<Archive> {
  return archivePaidPhotos(
    "restored-photos.zip",
    isInBatchOf(await findVisibleBatch(caller, id)),
    query,
  );
}

export async function getOrderArchive(
  userId: string,
  orderId: string,
  query: ArchiveQuery,
): Promise<Archive> {
  const order = await findOwnOrder(userId, orderId);
  const db = await getDb();
  const ordered = db
    .select({ id: orderLines.restorationId })
    .from(orderLines)
    .where(eq(orderLines.orderId, order.id));
  // A relative's order holds prints of photos that are not hers.
  const isBought = and(inArray(restorations.id, ordered), eq(restorations.userId, userId));
  return archivePaidPhotos(`order-${orderNumber(order.id)}.zip`, isBought, query);
}
