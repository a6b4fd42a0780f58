import type { Database } from "@/db/database";
import type { PhotoRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { applyChange, type EditChange } from "@/lib/domain/studio/edit-change";
import {
  type Edits,
  MAX_COLOUR_HINTS,
  NO_EDITS,
  strokesOnTry,
  TOO_MANY_HINTS,
} from "@/lib/domain/studio/edits";
import { findStrokeRefusal, findWorkRefusal } from "@/lib/domain/studio/stroke-limits";
import { countAttempt } from "../rate-limit";
import { inCustomerTransaction } from "../transaction";
import { findAiResult } from "./find-finished-photo";
import { hostedCallsOf, triesAmong } from "@/lib/use-cases/results/records/generated";
import { findTouchUp } from "@/lib/use-cases/results/make/find-touch-up";
import { showTouchUp } from "@/lib/use-cases/results/make/apply-touch-up";
import { saveEdits } from "@/lib/use-cases/results/make/save-edits";

async function checkRebuilt(db: Database, photo: PhotoRow, edits: Edits): Promise<void> {
  const named = new Set(
    [edits, ...edits.rebuiltStrokes].flatMap(({ rebuildId }) => rebuildId ?? []),
  );
  if (named.size === 0) return;
  const tries = triesAmong(await hostedCallsOf(db, photo.id));
  for (const id of named) {
    const found = tries.find((each) => each.id === id);
    if (!found)
      throw new ShopError("invalid_request", "rebuildId must name one of this photo's tries.");
    const refusal = findStrokeRefusal(strokesOnTry(edits, id), found.size);
    if (refusal) throw new ShopError("invalid_request", refusal);
  }
}

async function checkChange(db: Database, photo: PhotoRow, change: EditChange): Promise<void> {
  const stored = (await findTouchUp(db, photo.id))?.edits ?? NO_EDITS;
  const edits = applyChange(stored, change);
  const { strokes, colourHints } = edits;
  const refusal =
    change.strokes || change.addStrokes
      ? findStrokeRefusal(strokes, photo)
      : change.removeStrokes && findWorkRefusal(strokes, photo);
  if (refusal) throw new ShopError("invalid_request", refusal);

  if (colourHints.length > MAX_COLOUR_HINTS) throw new ShopError("invalid_request", TOO_MANY_HINTS);
  if (colourHints.some(({ x, y }) => x < 0 || y < 0 || x > photo.width || y > photo.height))
    throw new ShopError(
      "invalid_request",
      `Every color must lie on the photo, which is ${photo.width} × ${photo.height} pixels.`,
    );
  if (change.isBackdropEvened && !photo.report?.offers.evenBackdrop)
    throw new ShopError("conflict", "We found no plain, blotchy backdrop to even in this photo.");
  await checkRebuilt(db, photo, edits);
}

/** Answers once the preview shows the change. An empty change applies the stored edits again. */
export async function touchUpPhoto(userId: string, id: string, change: EditChange): Promise<void> {
  await countAttempt("studioByAccount", userId);
  const photo = await inCustomerTransaction(userId, async ({ db }) => {
    const photo = await findAiResult(db, userId, id);
    await checkChange(db, photo, change);
    await saveEdits(db, photo, change);
    return photo;
  });
  await showTouchUp(photo);
}
