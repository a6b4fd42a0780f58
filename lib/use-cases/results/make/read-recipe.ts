import type { Database } from "@/db/database";
import type { PhotoRow, VersionRow } from "@/db/schema";
import { sizeOfResult } from "@/lib/domain/results/sizes";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import type { Quality } from "@/lib/imaging/engine/develop";
import type { RebuiltRecipe, Recipe } from "@/lib/imaging/render/recipe";
import { readStored } from "@/lib/providers/storage";
import {
  damageMapKey,
  hostedKey,
  originalKey,
  type ResultVersion,
} from "@/lib/use-cases/files/storage-keys";
import { readSource } from "@/lib/use-cases/photos/read-source";
import { type Call, findShownCalls, findShownTry } from "@/lib/use-cases/results/records/generated";
import { findVersion } from "@/lib/use-cases/results/records/result-versions";
import { findTouchUp } from "./find-touch-up";
import { readBackdropFiles, readPlan, readRepair } from "./groundwork";

/** The engine's own version that this one starts from, which may be itself. */
export function baseOf({ restorationId, version, baseVersion }: VersionRow): ResultVersion {
  return { id: restorationId, version: baseVersion ?? version };
}

/** Only a version's own damage map tells how far a stroke that takes whole repairs back has reached. */
export async function readMapIfTakenBack({
  restorationId: id,
  version,
  edits,
}: VersionRow): Promise<Uint8Array | undefined> {
  const takesBack = edits?.strokes.some(({ isWholeRepair }) => isWholeRepair);
  return takesBack ? readStored(damageMapKey({ id, version })) : undefined;
}

async function readTry(call: Call): Promise<Recipe["rebuild"]> {
  return {
    id: call.id,
    canvas: await readStored(hostedKey(call, "reply")),
    changes: JSON.parse(Buffer.from(await readStored(hostedKey(call, "faces.json"))).toString()),
  };
}

async function readGenerated(
  made: VersionRow,
): Promise<Pick<Recipe, "rebuild" | "colours" | "pastedRepair" | "pastedColours">> {
  const { rebuild, colours, pastedRepair, pastedColour } = await findShownCalls(made);
  return {
    rebuild: rebuild && (await readTry(rebuild)),
    colours: colours && (await readStored(hostedKey(colours, "colours.png"))),
    pastedRepair: pastedRepair && {
      picture: await readStored(hostedKey(pastedRepair, "fitted.png")),
      area: await readStored(hostedKey(pastedRepair, "area.png")),
      strokes: pastedRepair.strokes,
    },
    pastedColours: pastedColour && (await readStored(hostedKey(pastedColour, "fitted.png"))),
  };
}

/** Gathers what a version is made from: web copies for a preview, else the lossless files. */
export async function readRecipe(
  photo: PhotoRow,
  made: VersionRow,
  quality: Quality,
): Promise<Recipe> {
  const { id, width, height } = photo;
  const edits = made.edits ?? NO_EDITS;
  const makings = {
    quality,
    photo: { width, height },
    repair: await readRepair(baseOf(made), quality),
    source:
      quality === "full"
        ? await readSource(photo)
        : { file: await readStored(originalKey(id, "web.jpg")), isKnownWhole: true },
  };
  return {
    ...makings,
    edits,
    enhancedSize: sizeOfResult(photo, "option3"),
    plan: await readPlan(baseOf(made), makings, edits.isNegative),
    previewedMap: quality === "full" ? await readMapIfTakenBack(made) : undefined,
    evened: edits.isBackdropEvened ? await readBackdropFiles(baseOf(made)) : undefined,
    ...(await readGenerated(made)),
  };
}

export async function readRebuiltRecipe(
  { width, height }: PhotoRow,
  made: VersionRow,
  quality: Quality,
): Promise<RebuiltRecipe> {
  return {
    quality,
    photo: { width, height },
    edits: made.edits ?? NO_EDITS,
    rebuild: await readTry(await findShownTry(made)),
  };
}

/** The version with the customer's latest edits. */
export async function findLatestVersion(db: Database, photo: ResultVersion): Promise<VersionRow> {
  return (await findTouchUp(db, photo.id)) ?? (await findVersion(db, photo))!;
}
