// The shop takes no money for what it knows that it cannot deliver.
import { and, inArray, isNotNull } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import {
  type OrderLineRow,
  owedFiles,
  type PhotoRow,
  photos,
  resultVersions,
  type VersionRow,
} from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { nameSome } from "@/lib/domain/photos/file-names";
import { sum } from "@/lib/domain/numbers";
import { fromNow, SECOND } from "@/lib/domain/time";
import type { ResultVersion } from "@/lib/use-cases/files/storage-keys";
import { findOutdated, renewalJob } from "@/lib/use-cases/results/make/renew-preview";
import { awaitJob } from "@/lib/use-cases/results/records/version-jobs";
import { startJobs } from "@/lib/use-cases/transaction";
import { MAX_CRASHES } from "@/lib/use-cases/results/records/crashes";
import { fullSizeBytesOf, hasRoomForFiles } from "@/lib/use-cases/results/records/full-size-room";
import { fullSizeJob, isPhotoOfOwed } from "@/lib/use-cases/results/records/owed-files";
import { loadCart } from "./load-cart";
import { priceCart } from "./price-cart";

type Line = Pick<OrderLineRow, "kind"> &
  Partial<Pick<OrderLineRow, "restorationId" | "fileName">> & {
    print?: { version: number } | null;
  };

/** About what the lab's file for the largest print takes. */
const PRINT_FILE_BYTES = 20 * 1024 * 1024;
const RENEWAL_WAIT = 20 * SECOND;
const NOT_CHARGED = "You have not been charged, and your cart is kept.";
const STILL_RENEWING = `We have improved our restoration, and are still making your new previews. Please look at them in a few minutes, before you pay. ${NOT_CHARGED}`;

export function photoIdsOf(lines: Line[]): string[] {
  return lines.flatMap((line) => line.restorationId ?? []);
}

interface Wanted {
  photo: PhotoRow;
  /** The version that the line sells. */
  result: ResultVersion;
  made?: VersionRow;
  /** As the cart has it, since a relative's print is of a photo that is not hers. */
  name: string;
}

async function findWanted(db: Database, lines: Line[]): Promise<Wanted[]> {
  const ids = photoIdsOf(lines);
  const found = await db.select().from(photos).where(inArray(photos.id, ids));
  const versions = await db
    .select()
    .from(resultVersions)
    .where(inArray(resultVersions.restorationId, ids));
  return lines.flatMap(({ restorationId: id, print, fileName }) => {
    const photo = found.find((each) => each.id === id);
    if (!photo) return [];
    const version = print?.version ?? photo.version;
    const made = versions.find((each) => each.restorationId === id && each.version === version);
    return {
      photo,
      result: { id: photo.id, version },
      made,
      name: fileName ?? "a photo",
    };
  });
}

function resultsOf(wanted: Wanted[]): ResultVersion[] {
  return wanted.map(({ result }) => result);
}

/** Files that others have paid for come first. */
async function hasRoomFor(db: Database, wanted: Wanted[], lines: Line[]): Promise<boolean> {
  const owed = await db
    .select({ resultSizes: photos.resultSizes })
    .from(owedFiles)
    .innerJoin(photos, isPhotoOfOwed);
  const unmade = wanted.filter(
    ({ photo, made }) => !photo.paidOrderId && made?.fullSize !== "stored",
  );
  const printCount = lines.filter(({ kind }) => kind === "print").length;
  const bytes = [...owed, ...new Set(unmade.map(({ photo }) => photo))].map(fullSizeBytesOf);
  return hasRoomForFiles(sum(bytes) + printCount * PRINT_FILE_BYTES);
}

async function findInCart(db: Database, userId: string): Promise<Wanted[]> {
  return findWanted(db, priceCart(await loadCart(db, userId)).lines);
}

/** The sweep retries only what is owed, so these are tried whenever she wants to buy them. */
export async function retryUnpaidFailures(userId: string): Promise<void> {
  const db = await getDb();
  const failed = resultsOf(
    (await findInCart(db, userId)).filter(
      ({ photo, made }) => !photo.paidOrderId && made?.fullSize === "failed",
    ),
  );
  const outdated = await findOutdated(db, failed);
  await startJobs(
    outdated.length > 0
      ? outdated.map((each) => renewalJob(each, userId))
      : failed.map(fullSizeJob),
  );
}

/** She is told once that the new previews are ready. If that is not soon, the next checkout tells her. */
export async function renewPreviewsInCart(userId: string): Promise<void> {
  const db = await getDb();
  const findLeft = async () => findOutdated(db, resultsOf(await findInCart(db, userId)));
  await startJobs((await findLeft()).map((outdated) => renewalJob(outdated, userId)));
  const deadline = fromNow(RENEWAL_WAIT);
  await awaitJob(async () => {
    if (new Date() > deadline) throw new ShopError("preview_renewed", STILL_RENEWING);
    return (await findLeft()).length === 0;
  }, STILL_RENEWING);
  const ids = (await findInCart(db, userId)).map(({ photo }) => photo.id);
  await db
    .update(resultVersions)
    .set({ isUnannounced: false })
    .where(inArray(resultVersions.restorationId, ids));
}

async function findUnmakeable(db: Database, wanted: Wanted[]): Promise<Wanted[]> {
  const ids = wanted.map(({ photo }) => photo.id);
  const failing = await db
    .select()
    .from(owedFiles)
    .where(and(inArray(owedFiles.restorationId, ids), isNotNull(owedFiles.failingSince)));
  return wanted.filter(
    ({ photo, result, made }) =>
      failing.some((owed) => owed.restorationId === photo.id && owed.version === result.version) ||
      // As after a refund: nothing is owed any more, but the fault is still there.
      (!photo.paidOrderId && (made?.fullSize === "failed" || photo.engineStarts >= MAX_CRASHES)),
  );
}

function namesOf(wanted: Wanted[]): string {
  return nameSome([...new Set(wanted.map(({ name }) => name))]);
}

/** Why these lines cannot be sold just now, if there is a reason. */
export async function findObstacle(db: Database, lines: Line[]): Promise<ShopError | undefined> {
  const wanted = await findWanted(db, lines);
  if (!(await hasRoomFor(db, wanted, lines)))
    return new ShopError(
      "undeliverable",
      `Our server is running out of disk space, so we could not deliver your order just now. ${NOT_CHARGED} Please try again later.`,
    );

  const unmakeable = await findUnmakeable(db, wanted);
  if (unmakeable.length > 0)
    return new ShopError(
      "undeliverable",
      `A fault on our side keeps us from making ${namesOf(unmakeable)} in full size. ${NOT_CHARGED} You can buy the rest without it, try again later, or write to us.`,
    );

  const outdated = await findOutdated(db, resultsOf(wanted));
  const renewed = wanted.filter(
    ({ photo, made }) => made?.isUnannounced || outdated.some(({ id }) => id === photo.id),
  );
  if (renewed.length > 0)
    return new ShopError(
      "preview_renewed",
      `We have improved our restoration since you saw ${namesOf(renewed)}, so there is a new preview. Please look at it before you pay. ${NOT_CHARGED}`,
    );
}
