// A change to Rebuilt leaves the other options as they are, so their files need no rendering.
// They are copied, not shared: each version's folder can then be kept or removed on its own.
import { isDeepStrictEqual } from "node:util";
import { getDb } from "@/db/client";
import type { PhotoRow, VersionRow } from "@/db/schema";
import type { ResultSizes } from "@/lib/domain/replies/photos";
import { optionsIn, type ResultOption } from "@/lib/domain/results/options";
import { framingOf, isAdjusted } from "@/lib/domain/studio/adjustments";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { withoutRebuilt } from "@/lib/domain/studio/option-edits";
import { isSameSize } from "@/lib/domain/size";
import { hashRenderingModels } from "@/lib/imaging/engine/model-file";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { getStorage, isStored, readIfStored } from "@/lib/providers/storage";
import {
  damageMapKey,
  groundworkKey,
  type ResultCopy,
  resultKey,
  type ResultVersion,
} from "@/lib/use-cases/files/storage-keys";
import {
  findShownCalls,
  type ShownCalls,
  sizesAfter,
} from "@/lib/use-cases/results/records/generated";
import { findVersion } from "@/lib/use-cases/results/records/result-versions";
import type { TouchUp } from "./find-touch-up";
import { baseOf } from "./read-recipe";

function otherOptionsOf(photo: PhotoRow): ResultOption[] {
  return optionsIn(photo).filter((option) => option !== "rebuilt");
}

/** All that the other options are made from. */
function makingsOf(made: VersionRow, { colours, pastedRepair, pastedColour }: ShownCalls): object {
  return {
    base: baseOf(made),
    edits: withoutRebuilt(made.edits ?? NO_EDITS),
    callIds: [colours?.id, pastedRepair?.id, pastedColour?.id],
  };
}

/** Whether a version's other options look as they would if they were rendered today. */
async function isUpToDate(made: VersionRow): Promise<boolean> {
  if (made.models !== (await hashRenderingModels())) return false;
  // Format 1 stored no plan, so its touch-ups are rendered by a new one.
  return isStored(groundworkKey(baseOf(made), "plan.json"));
}

/** Format 2 made In Color smaller than a touch-up does. */
function keepsSizes(photo: PhotoRow, sizes: ResultSizes): boolean {
  return otherOptionsOf(photo).every((option) => {
    const [before, after] = [photo.resultSizes[option], sizes[option]];
    return before && after && isSameSize(before, after);
  });
}

/** The version on show, if the touch-up differs from it in Rebuilt alone. */
async function findReusable(photo: PhotoRow, touchUp: TouchUp): Promise<VersionRow | undefined> {
  const calls = await findShownCalls(touchUp);
  if (!calls.rebuild || !keepsSizes(photo, sizesAfter(photo, touchUp, calls))) return undefined;
  const shown = await findVersion(await getDb(), photo);
  if (!shown || !(await isUpToDate(shown))) return undefined;
  const shownMakings = makingsOf(shown, await findShownCalls(shown));
  return isDeepStrictEqual(shownMakings, makingsOf(touchUp, calls)) ? shown : undefined;
}

async function copyIfStored(from: string, to: string): Promise<boolean> {
  const bytes = await readIfStored(from);
  if (bytes) await getStorage().put(to, bytes);
  return bytes !== null;
}

function keysOf(
  photo: PhotoRow,
  { version }: TouchUp,
  copies: ResultCopy[],
): [from: string, to: string][] {
  const next: ResultVersion = { id: photo.id, version };
  return otherOptionsOf(photo).flatMap((option) =>
    copies.map((copy): [string, string] => [
      resultKey(photo, option, copy),
      resultKey(next, option, copy),
    ]),
  );
}

export async function changesOnlyRebuilt(photo: PhotoRow, touchUp: TouchUp): Promise<boolean> {
  return (await findReusable(photo, touchUp)) !== undefined;
}

/** Tells whether only Rebuilt is left to preview. If a file was lost, all must be rendered. */
export async function reusePreviews(photo: PhotoRow, touchUp: TouchUp): Promise<boolean> {
  if (!(await changesOnlyRebuilt(photo, touchUp))) return false;
  const copies: ResultCopy[] = ["web.jpg", "thumb.jpg", "watermarked.jpg", "watermarked-thumb.jpg"];
  if (isAdjusted(framingOf(touchUp.edits))) copies.push("whole-web.jpg", "whole-watermarked.jpg");
  const copied = await Promise.all([
    copyIfStored(damageMapKey(photo), damageMapKey({ id: photo.id, version: touchUp.version })),
    ...keysOf(photo, touchUp, copies).map(([from, to]) => copyIfStored(from, to)),
  ]);
  return copied.every(Boolean);
}

/** The same for a bought photo's full sizes, and the sharper web copies that come with them. */
export async function reuseFullSizes(
  photo: PhotoRow,
  touchUp: TouchUp,
  signal: AbortSignal,
): Promise<boolean> {
  if ((await findReusable(photo, touchUp))?.fullSize !== "stored") return false;
  const copies: ResultCopy[] = ["full.jpg", "full.png", "web.jpg"];
  if (isAdjusted(touchUp.edits)) copies.push("unadjusted.jpg");
  if (isAdjusted(framingOf(touchUp.edits))) copies.push("whole-web.jpg");
  // One at a time, since each can be hundreds of megabytes.
  for (const [from, to] of keysOf(photo, touchUp, copies)) {
    signal.throwIfAborted();
    if (!(await copyIfStored(from, to))) return false;
    await releaseMemory();
  }
  return true;
}
