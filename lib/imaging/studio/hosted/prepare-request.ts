import type { HostedTool } from "@/lib/domain/studio/hosted";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { findFaceMask } from "@/lib/imaging/engine/faces/find-faces";
import { erode, forEachMarked, grow, MARKED, maskWhere } from "@/lib/imaging/pixels/masks";
import { encodePng, fitWithin, type Raster, toSharp } from "@/lib/imaging/pixels/raster";
import type { Layers } from "@/lib/imaging/render/apply-strokes";
import type { Recipe } from "@/lib/imaging/render/recipe";
import { draftAt } from "@/lib/imaging/render/render-draft";
import { nearestAspectRatio, ratioOf } from "./aspect-ratios";

const SENT_SIDE = 2048;
/** A loss is large if it reaches this deep, as a share of the long side. A crack does not. */
const LARGE_LOSS_DEPTH = 0.012;
/** In pixels. On a small photo the map of a crack is wider than that share. */
const LEAST_LOSS_DEPTH = 10;

export interface HostedRequest {
  /** A JPEG without metadata, extended at the right or bottom to a shape that models know. */
  picture: Uint8Array;
  /** A PNG of the size before extending, white where the model is to fill in. */
  area: Uint8Array;
}

/** Large losses and Mend strokes, less Keep strokes and faces. */
async function findRebuildArea(
  { repaired, damageMap }: Layers,
  { strokes, photo }: Recipe,
): Promise<Raster> {
  const longSide = Math.max(damageMap.width, damageMap.height);
  const depth = Math.max(LEAST_LOSS_DEPTH, Math.round(longSide * LARGE_LOSS_DEPTH));
  const nearLoss = grow(erode(damageMap, depth), 2 * depth);
  const paint = paintStrokes(strokes, photo, damageMap);
  // Looked for without the strokes, which may have smeared a face past finding.
  const faces = await findFaceMask(repaired);

  return maskWhere(damageMap, (index) => {
    if (faces.data[index] === MARKED) return false;
    if (paint[index]) return paint[index] === PAINT.mend;
    return (nearLoss.data[index] & damageMap.data[index]) === MARKED;
  });
}

/** What is sent to a hosted model. Null when there is nothing to rebuild. */
export async function prepareRequest({
  recipe,
  tool,
}: {
  recipe: Recipe;
  tool: HostedTool;
}): Promise<HostedRequest | null> {
  const size = fitWithin(recipe.photo, SENT_SIDE);
  const { repaired, restored, layers } = await draftAt(recipe, size);
  const isRebuild = tool === "rebuild";
  const area = isRebuild ? await findRebuildArea(layers, recipe) : maskWhere(size, () => false);
  if (isRebuild && !area.data.includes(MARKED)) return null;

  // Bare paper tells any model what is missing, where our own smooth fill would look like blur.
  const picture = isRebuild ? repaired : restored;
  forEachMarked(area, (index) => picture.data.fill(255, index * 3, index * 3 + 3));

  const ratio = ratioOf(nearestAspectRatio(recipe.photo));
  const extended = toSharp(picture).extend({
    right: Math.max(0, Math.round(size.height * ratio) - size.width),
    bottom: Math.max(0, Math.round(size.width / ratio) - size.height),
    background: "#808080",
  });
  return { picture: await extended.jpeg({ quality: 92 }).toBuffer(), area: await encodePng(area) };
}
