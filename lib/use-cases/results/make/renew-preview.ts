// Full sizes are rendered by today's models, so a preview that others rendered no longer shows them.
import { and, eq, inArray, isNull, ne } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type PhotoRow, photos, printCartItems, resultVersions } from "@/db/schema";
import { optionsIn } from "@/lib/domain/results/options";
import { hashRenderingModels } from "@/lib/imaging/engine/model-file";
import { removeFilesIfDeleted } from "@/lib/use-cases/files/folder-removals";
import { countingCrashes, MAX_CRASHES } from "@/lib/use-cases/results/records/crashes";
import { isShownVersion } from "@/lib/use-cases/results/records/result-versions";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { applyTouchUp } from "./apply-touch-up";
import { canEngineStart } from "./engine-readiness";
import { makeFirstResult } from "./first-result";

/** Full sizes that are stored already are what was previewed, whichever models made them. */
export async function findOutdatedPreviews(db: Database, ids: string[]): Promise<PhotoRow[]> {
  const outdated = await db
    .select({ photo: photos })
    .from(photos)
    .innerJoin(resultVersions, isShownVersion)
    .where(
      and(
        inArray(photos.id, ids),
        isNull(photos.paidOrderId),
        eq(photos.status, "completed"),
        ne(resultVersions.fullSize, "stored"),
        ne(resultVersions.models, await hashRenderingModels()),
      ),
    );
  return outdated.map(({ photo }) => photo);
}

/** Prints that were chosen from the outdated version follow the new one. */
function movePrints({ id, userId, version }: PhotoRow): Promise<void> {
  return inCustomerTransaction(userId, async ({ db }) => {
    const [photo] = await db.select().from(photos).where(eq(photos.id, id));
    if (!photo) return;
    await db
      .update(printCartItems)
      .set({ version: photo.version })
      .where(
        and(
          eq(printCartItems.restorationId, id),
          eq(printCartItems.version, version),
          inArray(printCartItems.option, optionsIn(photo)),
        ),
      );
  });
}

/** Restores the photo again, with the customer's edits. It stays completed, and in her cart. */
export async function renewPreview(id: string): Promise<void> {
  const [photo] = await findOutdatedPreviews(await getDb(), [id]);
  if (!photo || photo.engineStarts >= MAX_CRASHES || !(await canEngineStart())) return;
  await countingCrashes(id, () =>
    makeFirstResult(photo, {
      accept: async ({ db }) =>
        (await findOutdatedPreviews(db, [id]))[0]?.version === photo.version,
    }),
  ).finally(() => removeFilesIfDeleted(id));
  await applyTouchUp(id);
  await movePrints(photo);
}
