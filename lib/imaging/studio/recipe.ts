import type { Size } from "@/lib/domain/size";
import type { Stroke } from "@/lib/domain/studio/edits";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import type { Layers } from "./apply-strokes";
import { readMask, readPicture } from "../pixels/own-files";

/** The files and edits that one result is made from. */
export interface Recipe {
  /** The full size, in whose pixels the strokes are given. */
  photo: Size;
  /** The size that option3 was first made at, which a touch-up keeps. */
  enhancedSize?: Size;
  original: Uint8Array;
  /** The engine's option1 and its damage map. */
  repaired: Uint8Array;
  damageMap: Uint8Array;
  strokes: Stroke[];
  colourStrength: number;
  /** A hosted model's picture, the area that it was asked to fill, and the strokes made by then. */
  rebuilt?: { picture: Uint8Array; area: Uint8Array; strokes: Stroke[] };
  /** A hosted model's picture, of which only the colour is used. */
  colours?: Uint8Array;
}

/** With `smaller`, the recipe's original must be our own web copy rather than the upload. */
export async function readLayers(recipe: Recipe, smaller?: Size): Promise<Layers> {
  const [original, repaired, damageMap] = await Promise.all([
    smaller ? readPicture(recipe.original, smaller) : decodePhoto(recipe.original),
    readPicture(recipe.repaired, smaller),
    readMask(recipe.damageMap, smaller),
  ]);
  return { original, repaired, damageMap };
}
