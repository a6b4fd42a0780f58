import { maskOf, regionsOf } from "../pixels/masks";
import type { Raster } from "../pixels/raster";
import { level, meanOf } from "./certainty";
import { closeLook } from "./close-look";
import { riskiestPlaces } from "./riskiest-places";

/** The inspector alone would clear many real flakes, so it is heard only where others waver. */
const SUSPECT = { ornament: 0.02, reviewed: 0.6 };
/** Each costs about a tenth of a second. */
const MOST_PLACES = 6;
/** A part reaches as far as the inspector's chance stays under `reach`, and must average `mean`. */
const CLEARED = { reach: 0.25, mean: 0.07 };
/** In pixels. The reviewers need no help with a larger thing, so that is a flake. */
const SIZE = { least: 8, most: 150 };
/** The keeper's mean chance that makes such a part an ornament. */
const INKLING = 0.045;

interface Hints {
  reviewed: Raster;
  ornament: Raster;
}

/** The pixels of `suspects` that belong to an ornament, by the inspector's and keeper's chances. */
export function clearedPixels(suspects: number[], inspected: Raster, ornament: Raster): number[] {
  const cleared = suspects.filter((index) => inspected.data[index] < level(CLEARED.reach));
  return regionsOf(maskOf(inspected, [cleared]), 1)
    .filter(({ length }) => length >= SIZE.least && length <= SIZE.most)
    .filter((part) => meanOf(inspected, part) < CLEARED.mean)
    .filter((part) => meanOf(ornament, part) >= INKLING)
    .flat();
}

/** The marked pixels that prove, when enlarged, to be a badge, piping or another small ornament. */
export async function inspectMarks(photo: Raster, marked: number[], { reviewed, ornament }: Hints) {
  const suspects = marked
    .filter((index) => reviewed.data[index] < level(SUSPECT.reviewed))
    .filter((index) => ornament.data[index] >= level(SUSPECT.ornament));
  const inspected = await closeLook(photo, await riskiestPlaces(photo, suspects, MOST_PLACES));
  return clearedPixels(suspects, inspected, ornament);
}
