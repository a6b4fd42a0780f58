// The engine's steps that the studio uses. They block, so only the studio's threads may call them.
import { planColour } from "@/lib/imaging/engine/colour/plan-colour";
import { enhanceDetail } from "@/lib/imaging/engine/detail/enhance-detail";
import { maskOf, resizeMask } from "@/lib/imaging/engine/pixels/masks";
import { shrinkTo } from "@/lib/imaging/engine/pixels/raster";
import { borrowGrain } from "@/lib/imaging/engine/repair/borrow-grain";
import { findFaces } from "@/lib/imaging/engine/repair/find-faces";
import type { Picture, Plane } from "./pixels";

/** Changes any part of a photo in place. */
export type Correct = (pixels: Picture) => void;

/** Gives the repainted pixels of `filled` the grain of their surroundings, in place. */
export function addGrain(unfilled: Picture, filled: Picture, holes: Plane): void {
  borrowGrain(unfilled, filled, holes);
}

export async function findColourCorrection(repaired: Picture): Promise<Correct> {
  return (await planColour(repaired)).correct;
}

/** Makes option2 and option3, which are one object when the photo is too large to enlarge. */
export function enhance(
  repaired: Picture,
  correct: Correct,
  onProgress: () => void,
): Promise<{ restored: Picture; enhanced: Picture }> {
  return enhanceDetail(repaired, { correct, onProgress });
}

/** The face model looks at less than this anyway. */
const FACE_SEARCH_SIDE = 640;

export async function findFaceMask(picture: Picture): Promise<Plane> {
  const small = await shrinkTo(picture, FACE_SEARCH_SIDE);
  return resizeMask(maskOf(small, await findFaces(small)), picture);
}
