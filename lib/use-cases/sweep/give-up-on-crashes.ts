import { and, eq, isNull, lt, ne, or } from "drizzle-orm";
import { getDb } from "@/db/client";
import { owedFiles, photos, resultVersions, touchUps } from "@/db/schema";
import { KEEPS_CRASHING, keepsCrashing } from "@/lib/use-cases/results/records/crashes";
import { failTouchUp } from "@/lib/use-cases/results/make/apply-touch-up";
import {
  isPhotoOfOwed,
  noteFullSizeError,
  noteFullSizeFailed,
} from "@/lib/use-cases/results/records/owed-files";
import { isUnapplied } from "@/lib/use-cases/results/make/find-touch-up";
import { quietSinceFor, type SweepOptions } from "./find-stalled-jobs";

/** The sweep will not send this work again, so it counts as failed until someone asks for it. */
export async function giveUpOnCrashes(options: SweepOptions): Promise<void> {
  const db = await getDb();
  // A start that is still under way is counted too, and has touched the row.
  const hasCrashed = and(keepsCrashing(), lt(photos.updatedAt, quietSinceFor(options)));

  const { restorationId: id, version } = owedFiles;
  const owed = await db
    .select({ id, version })
    .from(owedFiles)
    .innerJoin(photos, isPhotoOfOwed)
    .innerJoin(
      resultVersions,
      and(eq(resultVersions.restorationId, id), eq(resultVersions.version, version)),
    )
    .where(
      and(hasCrashed, or(isNull(owedFiles.failingSince), ne(resultVersions.fullSize, "failed"))),
    );
  for (const result of owed) {
    await noteFullSizeError(result, new Error(KEEPS_CRASHING));
    await noteFullSizeFailed(result);
  }

  const edits = await db
    .select({ id: photos.id })
    .from(touchUps)
    .innerJoin(photos, eq(photos.id, touchUps.restorationId))
    .where(and(hasCrashed, isUnapplied, lt(touchUps.updatedAt, quietSinceFor(options))));
  for (const { id } of edits) await failTouchUp(id);
}
