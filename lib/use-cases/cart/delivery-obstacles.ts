// The shop takes no money for what it knows that it cannot deliver.
import { and, eq, inArray, isNotNull } from "drizzle-orm";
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
import type { ResultVersion } from "@/lib/use-cases/files/storage-keys";
import { findOutdated, renewalJob } from "@/lib/use-cases/results/make/renew-preview";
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
const RENEWAL_RETRY_SECONDS = 5;
const NOT_CHARGED = "You have not been charged, and your cart is kept.";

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

/** Nobody is owed its files: the photo is unpaid, or a print is of a version that has been replaced. */
function isUnowed({ photo, result }: Wanted): boolean {
  return !photo.paidOrderId || result.version !== photo.version;
}

/** The sweep retries only what is owed, so these are tried whenever she wants to buy them. */
export async function retryUnowedFailures(userId: string): Promise<void> {
  const db = await getDb();
  const failed = resultsOf(
    (await findInCart(db, userId)).filter(
      (wanted) => isUnowed(wanted) && wanted.made?.fullSize === "failed",
    ),
  );
  const outdated = await findOutdated(db, failed);
  await startJobs(
    outdated.length > 0
      ? outdated.map((each) => renewalJob(each, userId))
      : failed.map(fullSizeJob),
  );
}

export async function renewPreviewsInCart(userId: string): Promise<void> {
  const db = await getDb();
  const outdated = await findOutdated(db, resultsOf(await findInCart(db, userId)));
  await startJobs(outdated.map((each) => renewalJob(each, userId)));
}

export async function findNewPreviews(userId: string): Promise<string[]> {
  const wanted = await findInCart(await getDb(), userId);
  return [
    ...new Set(wanted.filter(({ made }) => made?.isUnannounced).map(({ photo }) => photo.id)),
  ];
}

/** Only she can say so, since an answer may never reach her. */
export async function noteNewPreviewSeen(userId: string, id: string): Promise<void> {
  const db = await getDb();
  if (!(await findNewPreviews(userId)).includes(id)) return;
  await db
    .update(resultVersions)
    .set({ isUnannounced: false })
    .where(eq(resultVersions.restorationId, id));
}

async function findUnmakeable(db: Database, wanted: Wanted[]): Promise<Wanted[]> {
  const ids = wanted.map(({ photo }) => photo.id);
  const failing = await db
    .select()
    .from(owedFiles)
    .where(and(inArray(owedFiles.restorationId, ids), isNotNull(owedFiles.failingSince)));
  const isFailing = ({ result }: Wanted): boolean =>
    failing.some((owed) => owed.restorationId === result.id && owed.version === result.version);
  // As after a refund: nothing is owed any more, but the fault is still there.
  const hasFault = ({ photo, made }: Wanted): boolean =>
    made?.fullSize === "failed" || photo.engineStarts >= MAX_CRASHES;
  return wanted.filter((each) => isFailing(each) || (isUnowed(each) && hasFault(each)));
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
  const renewing = wanted.filter(({ photo }) => outdated.some(({ id }) => id === photo.id));
  if (renewing.length > 0)
    return new ShopError(
      "preview_renewing",
      `We have improved our restoration, and are making a new preview of ${namesOf(renewing)} for you to look at. This can take a few minutes. ${NOT_CHARGED}`,
      { retryAfterSeconds: RENEWAL_RETRY_SECONDS },
    );

  const renewed = wanted.filter(({ made }) => made?.isUnannounced);
  if (renewed.length > 0)
    return new ShopError(
      "preview_renewed",
      `We have improved our restoration since you saw ${namesOf(renewed)}, so there is a new preview. Please look at it before you pay. ${NOT_CHARGED}`,
    );
}
