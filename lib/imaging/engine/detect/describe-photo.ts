import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import { describer, type Floats } from "../models";
import { areaOf, type Raster } from "@/lib/imaging/pixels/raster";
import { resample } from "@/lib/imaging/pixels/resample";
import { openDescriber } from "../pretrained/describer";

const PATCH_SIDE = 14;
const DESCRIPTION_WIDTH = 1536;
/** Of the photo's own pixels, in a patch. Small patches tell a jewel from a flake better. */
const PIXELS_PER_PATCH = 12;
/** Along the side of a square of the photo's area. DINOv2's time grows with the fourth power. */
const PATCHES_ACROSS = { least: 22, most: 42 };

/** How many patches the photo is seen as, whatever its resolution. */
export function patchGridOf(photo: Size, wanted?: number): Size {
  const side = Math.sqrt(areaOf(photo));
  const across =
    wanted ?? clamp(side / PIXELS_PER_PATCH, PATCHES_ACROSS.least, PATCHES_ACROSS.most);
  const patches = (length: number) => clamp(Math.round((length * across) / side), 2, 4 * across);
  return { width: Math.round(patches(photo.width)), height: Math.round(patches(photo.height)) };
}

/** DINOv2's description of each patch; null when DINOv2 is switched off or out of reach. */
export async function describePhoto(photo: Raster, grid: Size): Promise<Floats | null> {
  if (!(await openDescriber())) return null;
  const view = { width: grid.width * PATCH_SIDE, height: grid.height * PATCH_SIDE };
  return (await describer.run({ pixels: await resample(photo, view) })).description;
}

/** For the models that can also do without a description. */
export function descriptionInputs(description: Floats | null) {
  const placeholder = {
    data: new Float32Array(DESCRIPTION_WIDTH),
    dims: [1, DESCRIPTION_WIDTH, 1, 1],
  };
  const known = { data: Float32Array.of(description ? 1 : 0), dims: [1] };
  return { description: description ?? placeholder, known };
}
