// The shop takes no money for what it knows that it cannot deliver.
import { and, eq, inArray, isNotNull, isNull } from "drizzle-orm";
import type { Database } from "@/db/database";
import {
  type OrderLineRow,
  owedFiles,
  type RestorationRow,
  restorations,
  resultVersions,
} from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { nameSome } from "@/lib/domain/file-names";
import { sum } from "@/lib/domain/numbers";
import type { ResultVersion } from "@/lib/use-cases/files/storage-keys";
import { inTransaction } from "@/lib/use-cases/transaction";
import { MAX_CRASHES } from "@/lib/use-cases/versions/crashes";
import { fullSizeBytesOf, hasRoomForFiles } from "@/lib/use-cases/versions/full-size-room";
import { fullSizeJob, isPhotoOfOwed } from "@/lib/use-cases/versions/owed-files";
import { loadCart } from "./load-cart";
import { priceCart } from "./price-cart";

type Line = Pick<OrderLineRow, "kind"> & Partial<Pick<OrderLineRow, "restorationId" | "fileName">>;

/** About what the lab's file for the largest print takes. */
const PRINT_FILE_BYTES = 20 * 1024 * 1024;
const NOT_CHARGED = "You have not been charged, and your cart is kept.";

function photoIdsOf(lines: Line[]): string[] {
  return lines.flatMap((line) => line.restorationId ?? []);
}

/** Files that others have paid for come first. */
async function hasRoomFor(db: Database, photos: RestorationRow[], lines: Line[]): Promise<boolean> {
  const owed = await db
    .select({ resultSizes: restorations.resultSizes })
    .from(owedFiles)
    .innerJoin(restorations, isPhotoOfOwed);
  const unpaid = photos.filter(({ paidOrderId }) => !paidOrderId);
  const printCount = lines.filter(({ kind }) => kind === "print").length;
  return hasRoomForFiles(
    sum([...owed, ...unpaid].map(fullSizeBytesOf)) + printCount * PRINT_FILE_BYTES,
  );
}

/** As after a refund: nothing is owed any more, but the fault is still there. */
function findUnpaidFailures(db: Database, ids: string[]): Promise<ResultVersion[]> {
  const { id, version, paidOrderId } = restorations;
  return db
    .select({ id, version })
    .from(restorations)
    .innerJoin(
      resultVersions,
      and(eq(resultVersions.restorationId, id), eq(resultVersions.version, version)),
    )
    .where(and(inArray(id, ids), isNull(paidOrderId), eq(resultVersions.fullSize, "failed")));
}

/** The sweep retries only what is owed, so these are tried whenever she wants to buy them. */
export function retryUnpaidFailures(userId: string): Promise<void> {
  return inTransaction(async ({ db, enqueue }) => {
    const { lines } = priceCart(await loadCart(db, userId));
    for (const result of await findUnpaidFailures(db, photoIdsOf(lines)))
      enqueue(fullSizeJob(result));
  });
}

async function findUnmakeable(db: Database, photos: RestorationRow[]): Promise<RestorationRow[]> {
  const ids = photos.map(({ id }) => id);
  const failing = await db
    .select()
    .from(owedFiles)
    .where(and(inArray(owedFiles.restorationId, ids), isNotNull(owedFiles.failingSince)));
  const unpaidFailures = await findUnpaidFailures(db, ids);
  return photos.filter(
    ({ id, version, paidOrderId, engineStarts }) =>
      failing.some((owed) => owed.restorationId === id && owed.version === version) ||
      unpaidFailures.some((failure) => failure.id === id) ||
      (!paidOrderId && engineStarts >= MAX_CRASHES),
  );
}

/** Why these lines cannot be sold just now, if there is a reason. */
export async function findObstacle(db: Database, lines: Line[]): Promise<ShopError | undefined> {
  const ids = photoIdsOf(lines);
  const photos = await db.select().from(restorations).where(inArray(restorations.id, ids));
  if (!(await hasRoomFor(db, photos, lines)))
    return new ShopError(
      "undeliverable",
      `Our server is running out of disk space, so we could not deliver your order just now. ${NOT_CHARGED} Please try again later.`,
    );

  // Named as the cart names them, since a relative's print is of a photo that is not hers.
  const unmakeable = await findUnmakeable(db, photos);
  const names = unmakeable.map(
    ({ id }) => lines.find((line) => line.restorationId === id)?.fileName ?? "a photo",
  );
  if (names.length > 0)
    return new ShopError(
      "undeliverable",
      `A fault on our side keeps us from making ${nameSome(names)} in full size. ${NOT_CHARGED} You can buy the rest without it, try again later, or write to us.`,
    );
}
