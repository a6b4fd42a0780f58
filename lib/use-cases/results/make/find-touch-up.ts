import { and, eq, getTableColumns, type SQL } from "drizzle-orm";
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
import { type Edits, NO_EDITS } from "@/lib/domain/studio/edits";
import { photoNotFound } from "@/lib/use-cases/photos/find-photo";
import {
  type EditedVersion,
  findAppliedEdits,
  withDefaults,
} from "@/lib/use-cases/results/records/applied-edits";
import { awaitJob } from "@/lib/use-cases/results/records/version-jobs";

/** With the version that holds its edits. */
export type TouchUp = TouchUpRow & Pick<VersionRow, "hostedCallIds"> & EditedVersion;

export const isVersionOfTouchUp = and(
  eq(resultVersions.restorationId, touchUps.restorationId),
  eq(resultVersions.version, touchUps.version),
);

export async function findTouchUpWhere(
  db: Database,
  condition: SQL | undefined,
): Promise<TouchUp | undefined> {
  const { edits, baseVersion, hostedCallIds } = resultVersions;
  const [touchUp] = await db
    .select({ ...getTableColumns(touchUps), edits, baseVersion, hostedCallIds })
    .from(touchUps)
    .innerJoin(resultVersions, isVersionOfTouchUp)
    .where(condition);
  return (
    touchUp && { ...touchUp, edits: withDefaults(touchUp.edits), baseVersion: touchUp.baseVersion! }
  );
}

export function findTouchUp(db: Database, id: string): Promise<TouchUp | undefined> {
  return findTouchUpWhere(db, eq(touchUps.restorationId, id));
}

export function hasDraft(touchUp: TouchUpRow): boolean {
  return touchUp.status === "applying" && touchUp.hasDraft;
}

const STILL_APPLYING =
  "Your touch-up is still being applied at full size. Please try again in a moment.";

export async function refuseIfBeingApplied(db: Database, restorationId: string): Promise<void> {
  if ((await findTouchUp(db, restorationId))?.status === "applying")
    throw new ShopError("not_ready", STILL_APPLYING, { retryAfterSeconds: 10 });
}

/** The photo as it is once no touch-up is being applied to it. */
export async function whenApplied({ id }: PhotoRow): Promise<PhotoRow> {
  const db = await getDb();
  return awaitJob(async () => {
    const [found] = await db
      .select({ photo: photos, status: touchUps.status })
      .from(photos)
      .leftJoin(touchUps, eq(touchUps.restorationId, photos.id))
      .where(eq(photos.id, id));
    if (!found) throw photoNotFound();
    return found.status === "applying" ? undefined : found.photo;
  }, STILL_APPLYING);
}

/** The edits in the web copies that pages get: a quick preview's, or else the applied ones. */
export async function findShownEdits(photo: PhotoRow): Promise<Edits> {
  const touchUp = await findTouchUp(await getDb(), photo.id);
  const shown = touchUp && hasDraft(touchUp) ? touchUp : await findAppliedEdits(photo);
  return shown?.edits ?? NO_EDITS;
}
