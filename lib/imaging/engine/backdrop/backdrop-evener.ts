import type { Size } from "@/lib/domain/size";
import type { Stroke } from "@/lib/domain/studio/edits";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import type { Correct } from "@/lib/imaging/engine/colour/correction";
import { forEachMarked, touchedBy } from "@/lib/imaging/pixels/masks";
import { grainLevel, toneRange } from "@/lib/imaging/pixels/measure";
import { readPlane } from "@/lib/imaging/pixels/own-files";
import { blur, copyRaster, levelUnder, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { evenerOf, planEvening } from "./even-backdrop";
import { grainOf } from "./grain";

/** In levels. Any more would be the wear on a sitter, and not her grain. */
const COARSEST_GRAIN = 5;

/** PNGs of the groundwork. */
export interface BackdropFiles {
  backdrop: Uint8Array;
  people: Uint8Array;
}

export interface Retouching {
  strokes: Stroke[];
  photo: Size;
  /** A mask, of any size, of the repairs that she has taken back. */
  takenBack?: Raster;
}

/** How much of each pixel is evened. What she has kept, copied or taken back is spared. */
export async function readBackdrop(
  file: Uint8Array,
  { strokes, photo, takenBack }: Retouching,
): Promise<Raster> {
  const backdrop = await readPlane(file);
  const paint = paintStrokes(
    strokes.filter(({ brush }) => brush !== "mend"),
    photo,
    backdrop,
  );
  if (takenBack)
    forEachMarked(await touchedBy(takenBack, backdrop), (at) => (paint[at] = PAINT.keep));
  if (!paint.some(Boolean)) return backdrop;
  const open = { ...backdrop, data: paint.map((brush) => (brush ? 0 : 255)) };
  const feathered = (await blur(open, 2)).data;
  // The feather lies outside the stroke.
  const data = backdrop.data.map((level, at) =>
    Math.min(level, open.data[at], Math.max(0, 2 * feathered[at] - 255)),
  );
  return { ...backdrop, data };
}

function grainWithin(picture: Raster, area: Raster): number {
  return grainLevel(picture, (index) => levelUnder(area, index, picture) > 127);
}

const rangeOf = (picture: Raster) => {
  const { dark, light } = toneRange(picture);
  return Math.max(1, light - dark);
};

/**
 * Evens any window of `picture` that `correct` has been run on. The other way round, taking a stain
 * out would put its opposite in. The enhancer follows, and calms both grains alike.
 */
export async function backdropEvenerFor(
  picture: Raster,
  correct: Correct,
  files: BackdropFiles,
  retouching: Retouching,
): Promise<Correct> {
  const backdrop = await readBackdrop(files.backdrop, retouching);
  const reduced = await resize(picture, backdrop);
  const view = copyRaster(reduced);
  correct(view);
  // Hair adds to the sitter's grain and wear to the backdrop's, so the lesser is the film's.
  const areas = await Promise.all([files.people, files.backdrop].map((file) => readPlane(file)));
  const filmGrain = Math.min(...areas.map((area) => grainWithin(picture, area)));
  const grain = (filmGrain * rangeOf(view)) / rangeOf(reduced);
  return evenerOf(planEvening(view, backdrop), grainOf(Math.min(grain, COARSEST_GRAIN)));
}
