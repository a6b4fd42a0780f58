import { and, eq, inArray, isNotNull, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orderLines, restorations } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { nameSome } from "@/lib/domain/file-names";
import { orderNumber } from "@/lib/domain/orders";
import { chosenOptionOf } from "@/lib/domain/restorations";
import type { ArchiveQuery } from "@/lib/domain/schemas/photos";
import { resultFilesOf } from "@/lib/use-cases/restorations/result-files";
import { fullSizeNotMade } from "@/lib/use-cases/versions/full-size";
import { everyVersionOf } from "../artist/version-files";
import type { Archive } from "../files/served-file";
import { findOwnOrder } from "../orders/find-order";
import { whenApplied } from "../studio/find-touch-up";
import type { Caller } from "../users/logins";
import { findVisibleBatch, isInBatchOf } from "../restorations/batches";
import { awaitContents } from "./archive-contents";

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

  const applied = await Promise.all(photos.map(whenApplied));
  const files =
    versions === "all"
      ? await everyVersionOf(applied)
      : applied.flatMap((photo) => resultFilesOf(photo, [chosenOptionOf(photo)]));
  const contents = await awaitContents(files);
  if (contents.entries.length === 0)
    throw fullSizeNotMade(nameSome(photos.map((photo) => photo.originalFileName)));
  return { fileName, ...contents };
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
