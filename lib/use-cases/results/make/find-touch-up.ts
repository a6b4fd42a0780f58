import { and, eq, getTableColumns, inArray } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import {
  type PhotoRow,
  photos,
  resultVersions,
  type TouchUpRow,
  touchUps,
  type VersionRow,
} from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { Edits } from "@/lib/domain/studio/edits";
import type { JobRequest } from "@/lib/providers/jobs";
import { photoNotFound } from "@/lib/use-cases/photos/find-photo";
import { awaitJob } from "@/lib/use-cases/results/records/version-jobs";

/** With the version that holds its edits. */
export type TouchUp = TouchUpRow & VersionRow & { edits: Edits; baseVersion: number };

const UNAPPLIED: TouchUpRow["status"][] = ["applying", "previewed"];
const STILL_APPLYING = "Your touch-up is still being applied. Please try again in a moment.";

export const isUnapplied = inArray(touchUps.status, UNAPPLIED);
export const isVersionOfTouchUp = and(
  eq(resultVersions.restorationId, touchUps.restorationId),
  eq(resultVersions.version, touchUps.version),
);

export function touchUpJob({ id, userId }: Pick<PhotoRow, "id" | "userId">): JobRequest {
  return { name: "apply-touch-up", id, queueKey: userId };
}

/** The customer's latest edits, which need not be on show yet. */
export async function findTouchUp(db: Database, id: string): Promise<TouchUp | undefined> {
  const [touchUp] = await db
    .select({ ...getTableColumns(resultVersions), ...getTableColumns(touchUps) })
    .from(touchUps)
    .innerJoin(resultVersions, isVersionOfTouchUp)
    .where(eq(touchUps.restorationId, id));
  return touchUp as TouchUp | undefined;
}

/** The photo as its owner's pages show it: with a touch-up whose full sizes are still being made. */
export async function withLatestPreview(photo: PhotoRow): Promise<PhotoRow> {
  const touchUp = await findTouchUp(await getDb(), photo.id);
  return touchUp?.status === "previewed" ? { ...photo, version: touchUp.version } : photo;
}

export async function isBeingApplied(db: Database, id: string): Promise<boolean> {
  return (await db.$count(touchUps, and(eq(touchUps.restorationId, id), isUnapplied))) > 0;
}

export async function refuseIfBeingApplied(db: Database, id: string): Promise<void> {
  if (await isBeingApplied(db, id))
    throw new ShopError("not_ready", STILL_APPLYING, { retryAfterSeconds: 10 });
}

/** The photo as it is once no touch-up is being applied to it. */
export async function whenApplied({ id }: PhotoRow): Promise<PhotoRow> {
  const db = await getDb();
  return awaitJob(async () => {
    const [found] = await db
      .select({ photo: photos, unapplied: touchUps.version })
      .from(photos)
      .leftJoin(touchUps, and(eq(touchUps.restorationId, photos.id), isUnapplied))
      .where(eq(photos.id, id));
    if (!found) throw photoNotFound();
    return found.unapplied ? undefined : found.photo;
  }, STILL_APPLYING);
}
