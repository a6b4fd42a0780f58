import { getDb } from "@/db/client";
import type { RestorationRow, TouchUpRow } from "@/db/schema";
import type { Recipe } from "@/lib/imaging/studio/recipe";
import { readStored } from "@/lib/providers/storage";
import { damageMapKey, hostedKey, originalKey, resultKey } from "../files/storage-keys";
import { readSource } from "../restorations/read-source";
import { hostedCallsOf, resultOf } from "./find-hosted-calls";

/** Gathers the files that edits are applied to: the web copies for a draft, else the lossless ones. */
export async function readRecipe(
  photo: RestorationRow,
  { edits, baseVersion }: Pick<TouchUpRow, "edits" | "baseVersion">,
  quality: "draft" | "full",
): Promise<Recipe> {
  const { id, width, height } = photo;
  const enhanced = photo.resultSizes.option3;
  const base = { id, version: baseVersion };
  const [original, repaired, damageMap] = await Promise.all([
    quality === "full" ? readSource(photo) : readStored(originalKey(id, "web.jpg")),
    readStored(resultKey(base, "option1", quality === "full" ? "full.png" : "web.jpg")),
    readStored(damageMapKey(base)),
  ]);

  const calls = await hostedCallsOf(await getDb(), id);
  const rebuild = edits.isRebuilt ? resultOf(calls, "rebuild") : undefined;
  const colourise = edits.isColourised ? resultOf(calls, "colourise") : undefined;
  const readHosted = (callId: string, file: "fitted.png" | "area.png"): Promise<Uint8Array> =>
    readStored(hostedKey({ id: callId, restorationId: id }, file));

  return {
    photo: { width, height },
    enhancedSize: enhanced && { width: enhanced.width, height: enhanced.height },
    original,
    repaired,
    damageMap,
    strokes: edits.strokes,
    colourStrength: edits.colourStrength,
    rebuilt: rebuild && {
      picture: await readHosted(rebuild.id, "fitted.png"),
      area: await readHosted(rebuild.id, "area.png"),
      strokes: rebuild.strokes,
    },
    colours: colourise && (await readHosted(colourise.id, "fitted.png")),
  };
}
