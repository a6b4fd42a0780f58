// The engine's steps that the studio uses. They block, so only the studio's threads may call them.
import type { Correct } from "@/lib/imaging/engine/colour/correction";
import { planColour } from "@/lib/imaging/engine/colour/plan-colour";
import { findScreen } from "@/lib/imaging/engine/descreen/find-screen";
import { removeScreen } from "@/lib/imaging/engine/descreen/remove-screen";
import { enhanceDetail, type EnhanceOptions } from "@/lib/imaging/engine/detail/enhance-detail";
import { findFaces } from "@/lib/imaging/engine/faces/find-faces";
import { borrowTexture } from "@/lib/imaging/engine/fill/borrow-texture";
import { maskOf, resizeMask } from "../pixels/masks";
import { blankRaster, type Raster, shrinkTo } from "../pixels/raster";

export type { Correct };

/** Gives the repainted pixels of `filled` the grain of their surroundings, in place. */
export function addGrain(filled: Raster, holes: Raster): void {
  borrowTexture({ picture: filled, kept: blankRaster(filled, 1) }, holes);
}

export async function findColourCorrection(repaired: Raster): Promise<Correct> {
  return (await planColour(repaired)).correct;
}

/** Makes option2 and option3, which are one object when the photo is too large to enlarge. */
export function enhance(
  repaired: Raster,
  options: EnhanceOptions,
): Promise<{ restored: Raster; enhanced: Raster }> {
  return enhanceDetail(removeScreen(repaired, findScreen(repaired)), options);
}

/** The face model looks at less than this anyway. */
const FACE_SEARCH_SIDE = 640;

export async function findFaceMask(picture: Raster): Promise<Raster> {
  const small = await shrinkTo(picture, FACE_SEARCH_SIDE);
  return resizeMask(maskOf(small, await findFaces(small)), picture);
}
