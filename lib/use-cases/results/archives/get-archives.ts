import { and, eq, inArray, isNotNull, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orderLines, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { nameSome } from "@/lib/domain/photos/file-names";
import { orderNumber } from "@/lib/domain/orders/orders";
import { chosenOptionOf } from "@/lib/domain/results/options";
import type { ArchiveQuery } from "@/lib/domain/schemas/photos";
import { resultFilesOf } from "@/lib/use-cases/results/serve/result-files";
import { fullSizeNotMade } from "@/lib/use-cases/results/records/full-size";
import { everyFileOf } from "./every-file";
import type { Archive } from "@/lib/use-cases/files/served-file";
import { findOwnOrder } from "@/lib/use-cases/orders/find-order";
import { whenApplied } from "@/lib/use-cases/results/make/find-touch-up";
import type { Caller } from "@/lib/use-cases/users/logins";
import { findVisibleBatch, isInBatchOf } from "@/lib/use-cases/photos/batches";
import { awaitContents } from "./archive-contents";

async function archivePaidPhotos(
  fileName: string,
  condition: SQL | undefined,
  { versions }: ArchiveQuery,
): Promise<Archive> {
  const db = await getDb();
  const bought = await db
    .select()
    .from(photos)
    .where(and(condition, isNotNull(photos.paidOrderId)))
    .orderBy(photos.createdAt);
  if (bought.length === 0)
    throw new ShopError("payment_required", "There are no paid photos here to download.");

  const applied = await Promise.all(bought.map(whenApplied));
  const files =
    versions === "all"
      ? await everyFileOf(applied)
      : applied.flatMap((photo) => resultFilesOf(photo, [chosenOptionOf(photo)]));
  const contents = await awaitContents(files);
  if (contents.entries.length === 0)
    throw fullSizeNotMade(nameSome(bought.map((photo) => photo.originalFileName)));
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
  const isBought = and(inArray(photos.id, ordered), eq(photos.userId, userId));
  return archivePaidPhotos(`order-${orderNumber(order.id)}.zip`, isBought, query);
}
