import { fitWithin, type Size } from "@/lib/domain/size";
import type { HostedTool } from "@/lib/domain/studio/hosted";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { readPicture } from "@/lib/imaging/pixels/own-files";
import { type Raster, toSharp } from "@/lib/imaging/pixels/raster";
import type { Recipe } from "@/lib/imaging/render/recipe";
import { restoredAt } from "@/lib/imaging/render/render";
import { nearestAspectRatio, ratioOf } from "./aspect-ratios";

const SENT_SIDE = 2048;

/** Extended at the right or bottom to a shape that models know. */
export function sentSizeOf(size: Size): Size {
  const ratio = ratioOf(nearestAspectRatio(size));
  return {
    width: Math.max(size.width, Math.round(size.height * ratio)),
    height: Math.max(size.height, Math.round(size.width / ratio)),
  };
}

/** The print as it is, since our own smooth fill would look like blur. Bare paper shows what the customer has marked. */
async function printToRebuild(recipe: Recipe, size: Size): Promise<Raster> {
  const print = await readPicture(recipe.source.file, size);
  paintStrokes(recipe.edits.strokes, recipe.photo, size).forEach((paint, index) => {
    if (paint === PAINT.mend) print.data.fill(255, index * 3, index * 3 + 3);
  });
  return print;
}

/** The JPEG, without metadata, that is sent to a hosted model. */
export async function prepareRequest({
  recipe,
  tool,
}: {
  recipe: Recipe;
  tool: HostedTool;
}): Promise<Uint8Array> {
  const size = fitWithin(recipe.photo, SENT_SIDE);
  const picture =
    tool === "rebuild" ? await printToRebuild(recipe, size) : await restoredAt(recipe, size);
  const { width, height } = sentSizeOf(size);
  return toSharp(picture)
    .extend({ right: width - size.width, bottom: height - size.height, background: "#808080" })
    .jpeg({ quality: 92 })
    .toBuffer();
}
