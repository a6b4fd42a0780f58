import { enlargedSize } from "@/lib/domain/results/sizes";
import type { Stroke } from "@/lib/domain/studio/edits";
import { enhanceDetail } from "@/lib/imaging/engine/detail/enhance-detail";
import type { Quality } from "@/lib/imaging/engine/develop";
import { mendUnder } from "@/lib/imaging/engine/fill/mend-under";
import { PREVIEW_SIDE } from "@/lib/imaging/engine/look-at";
import { copyRaster, type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { changeFace, type FaceChange } from "./face-change";

interface Rebuilding {
  changes: FaceChange[];
  /** From 0, as generated, to 100, as in the print. */
  likeness: number;
  /** Mend strokes, in the canvas's pixels. */
  strokes: Stroke[];
}

export async function renderRebuilt(
  canvas: Raster,
  { changes, likeness, strokes }: Rebuilding,
  quality: Quality,
): Promise<Raster> {
  const picture = copyRaster(quality === "full" ? canvas : await shrinkTo(canvas, PREVIEW_SIDE));
  for (const change of changes) await changeFace(picture, canvas, change, likeness / 100);
  await mendUnder(picture, strokes, { photo: canvas, faces: [] });
  if (quality === "preview") return picture;
  // A generated picture has no grain to clean, so the enhancer only enlarges it.
  const { enlarged } = await enhanceDetail(picture, { size: enlargedSize(canvas), textureKept: 1 });
  return enlarged ? enlarged() : picture;
}
