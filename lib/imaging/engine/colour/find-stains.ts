import { stainFinder } from "../models";
import { areaOf, onGrid, type Raster } from "@/lib/imaging/pixels/raster";
import { mirrorImage, resample } from "@/lib/imaging/pixels/resample";

/** Of a square with the view's area. The model has learnt on most of a photo at 112. */
const VIEW_SIDE = 144;
const STRIDE = 16;
const LONGEST_VIEW = 4 * VIEW_SIDE;

/** Three small pictures of one size. */
export interface Stains {
  view: Raster;
  /** The chance that colour beyond the toning belongs to the picture, as hand tinting does. */
  ownColour: Raster;
  /** 128, plus the levels by which a stain has darkened the place. */
  lighter: Raster;
}

export async function findStains(photo: Raster): Promise<Stains> {
  const scale = VIEW_SIDE / Math.sqrt(areaOf(photo));
  const scaled = (side: number) => Math.min(side * scale, LONGEST_VIEW);
  const size = onGrid({ width: scaled(photo.width), height: scaled(photo.height) }, STRIDE);
  const view = await resample(photo, size);
  const straight = await stainFinder.run({ pixels: view });
  const mirrored = await stainFinder.run({ pixels: mirrorImage(view) });
  const meanOf = (answer: keyof typeof straight): Raster => {
    const [first, second] = [straight[answer], mirrorImage(mirrored[answer])];
    return { ...first, data: first.data.map((level, at) => (level + second.data[at] + 1) >> 1) };
  };
  return { view, ownColour: meanOf("own_colour"), lighter: meanOf("lighter") };
}
