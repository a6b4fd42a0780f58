import type { Size } from "@/lib/domain/size";
import { describePhoto, patchGridOf } from "@/lib/imaging/engine/detect/describe-photo";
import type { Floats } from "@/lib/imaging/engine/models";
import { type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import type { Box } from "@/lib/imaging/pixels/tiles";
import { SIDES } from "@/lib/imaging/previews/web-copy";

/** At this length a photo is judged and previewed. It is about that of the detector's finer view. */
export const PREVIEW_SIDE = SIDES.watermarked;

/** A picture as the models see it. DINOv2 is slow, so every step shares one description. */
export interface Look {
  small: Raster;
  /** The description's size, in patches. */
  grid: Size;
  description: Floats | null;
  /** Found on the full size, in shares of its sides. */
  feederLines?: Box[];
}

export async function lookAt(picture: Raster, patchesAcross?: number): Promise<Look> {
  const small = await shrinkTo(picture, PREVIEW_SIDE);
  const grid = patchGridOf(small, patchesAcross);
  return { small, grid, description: await describePhoto(small, grid) };
}
