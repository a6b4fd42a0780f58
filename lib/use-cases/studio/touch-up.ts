import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type PhotoRow, touchUps } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { applyChange, type EditChange } from "@/lib/domain/studio/edit-change";
import { MAX_COLOUR_HINTS, NO_EDITS, TOO_MANY_HINTS } from "@/lib/domain/studio/edits";
import { HOSTED_EDITS, HOSTED_TOOLS } from "@/lib/domain/studio/hosted";
import { findStrokeRefusal } from "@/lib/domain/studio/stroke-limits";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { getStorage } from "@/lib/providers/storage";
import { logError } from "@/lib/runtime/log";
import { removeFilesIfDeleted } from "../files/folder-removals";
import { touchUpDraftKey } from "../files/storage-keys";
import { countAttempt } from "../rate-limit";
import { inCustomerTransaction, startJobs } from "../transaction";
import { inDraftTurn } from "./draft-turns";
import { findAiResult } from "./find-finished-photo";
import { hostedCallsOf, resultOf } from "@/lib/use-cases/results/records/find-hosted-calls";
import { findTouchUp, type TouchUp } from "@/lib/use-cases/results/make/find-touch-up";
import { readRecipe } from "@/lib/use-cases/results/make/read-recipe";
import { saveEdits, touchUpJob } from "@/lib/use-cases/results/make/save-edits";

async function storeDraft(photo: PhotoRow, touchUp: TouchUp): Promise<void> {
  const draft = await inThread("quick", "renderDraft", await readRecipe(photo, touchUp, "draft"));
  const result = { id: photo.id, version: touchUp.version };
  await Promise.all(
    (["repaired", "restored", "coloured"] as const).map(
      (name) => draft[name] && getStorage().put(touchUpDraftKey(result, name), draft[name]),
    ),
  );
  const db = await getDb();
  await db.update(touchUps).set({ hasDraft: true }).where(eq(touchUps.revision, touchUp.revision));
  await removeFilesIfDeleted(photo.id);
}

/** The quick preview comes first, and has the cores to itself. The job follows even if it fails. */
export async function showAndApply(photo: PhotoRow, touchUp: TouchUp): Promise<void> {
  await inDraftTurn(photo.userId, () => storeDraft(photo, touchUp)).catch((error: unknown) =>
    logError("A touch-up has no quick preview", error, { id: photo.id }),
  );
  await startJobs([touchUpJob(touchUp.revision, photo.userId)]);
}

async function checkChange(db: Database, photo: PhotoRow, change: EditChange): Promise<void> {
  const stored = (await findTouchUp(db, photo.id))?.edits ?? NO_EDITS;
  const { strokes, colourHints } = applyChange(stored, change);
  const refusal = (change.strokes || change.addStrokes) && findStrokeRefusal(strokes, photo);
  if (refusal) throw new ShopError("invalid_request", refusal);

  if (colourHints.length > MAX_COLOUR_HINTS) throw new ShopError("invalid_request", TOO_MANY_HINTS);
  if (colourHints.some(({ x, y }) => x < 0 || y < 0 || x > photo.width || y > photo.height))
    throw new ShopError(
      "invalid_request",
      `Every color must lie on the photo, which is ${photo.width} × ${photo.height} pixels.`,
    );
  const calls = await hostedCallsOf(db, photo.id);
  const lacking = HOSTED_TOOLS.find((tool) => change[HOSTED_EDITS[tool]] && !resultOf(calls, tool));
  if (lacking) throw new ShopError("conflict", `There is no ${lacking} result to switch on yet.`);
}

/** Answers once the preview shows the change. An empty change applies the stored edits again. */
export async function touchUpPhoto(userId: string, id: string, change: EditChange): Promise<void> {
  await countAttempt("studioByAccount", userId);
  const { photo, touchUp } = await inCustomerTransaction(userId, async ({ db }) => {
    const photo = await findAiResult(db, userId, id);
    await checkChange(db, photo, change);
    return { photo, touchUp: await saveEdits(db, photo, change) };
  });
  await showAndApply(photo, touchUp);
}
