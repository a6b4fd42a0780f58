import type { Edits, Stroke } from "@/lib/domain/studio/edits";
import type { Size } from "@/lib/domain/size";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import type { Palette } from "@/lib/imaging/engine/colourise/guess-colours";
import type { Plan } from "@/lib/imaging/engine/develop";
import { forEachMarked } from "@/lib/imaging/pixels/masks";
import { readMask, readPicture } from "@/lib/imaging/pixels/own-files";
import { blankRaster, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { openSource, type PhotoSource } from "@/lib/imaging/source";
import type { Layers } from "./apply-strokes";

/** The engine's own work on a photo. With the source, it gives all three options again. */
export interface Groundwork {
  /** A picture that holds option1's pixels wherever the damage map is marked. */
  repairs: Uint8Array;
  damageMap: Uint8Array;
  /** The detector's chances, which only a guide needs. */
  chance?: Uint8Array;
  /** Absent for a result of format 1, whose look is then judged afresh. */
  plan?: Plan;
  /** The guessed colours of the other polarity, once the customer has asked for that one. */
  flippedPalette?: Palette;
}

/** The files and edits that one result is made from. */
export interface Recipe extends Groundwork, Edits {
  source: PhotoSource;
  /** The full size, in whose pixels the strokes are given. */
  photo: Size;
  /** The size that option3 was first made at, which a touch-up keeps. */
  enhancedSize?: Size;
  /** A fitted guide, the area that is taken from it, and the strokes made by then. */
  rebuilt?: { picture: Uint8Array; area: Uint8Array; strokes: Stroke[] };
  /** A hosted model's picture, of which only the colour is used. */
  colours?: Uint8Array;
}

function copyMarked(from: Raster, to: Raster, mask: Raster): void {
  forEachMarked(mask, (index) => {
    for (let at = index * 3; at < index * 3 + 3; at++) to.data[at] = from.data[at];
  });
}

/** Black outside the damage map, so that it takes little room. */
export function encodeRepairs(repaired: Raster, damageMap: Raster): Promise<Buffer> {
  const repairs = blankRaster(repaired, 3);
  copyMarked(repaired, repairs, damageMap);
  return encodePhoto(repairs, "png");
}

export async function readLayers(recipe: Recipe): Promise<Layers> {
  const readOriginal = async () => resize(await openSource(recipe.source), recipe.photo);
  const [repaired, damageMap] = [await readOriginal(), await readMask(recipe.damageMap)];
  copyMarked(await readPicture(recipe.repairs), repaired, damageMap);
  return { readOriginal, repaired, damageMap };
}

/** The recipe's source and repairs must be the web copies of the original and of option1. */
export async function readSmallLayers(recipe: Recipe, size: Size): Promise<Layers> {
  return {
    readOriginal: () => readPicture(recipe.source.file, size),
    repaired: await readPicture(recipe.repairs, size),
    damageMap: await readMask(recipe.damageMap, size),
  };
}
