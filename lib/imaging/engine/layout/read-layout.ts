import { sum } from "@/lib/domain/numbers";
import { descriptionInputs } from "@/lib/imaging/engine/detect/describe-photo";
import type { Look } from "@/lib/imaging/engine/look-at";
import { layoutReader } from "@/lib/imaging/engine/models";
import { areaOf, levelUnder, onGrid, type Raster } from "@/lib/imaging/pixels/raster";
import { resample } from "@/lib/imaging/pixels/resample";

/** Of a square with the view's area. The model has learnt at 192. */
const VIEW_SIDE = 208;
const STRIDE = 16;
const TURNS = 4;

export interface Layout {
  /** The chance that each pixel of a small view lies inside a print, short of its rim. */
  inside: Raster;
  /** The mean of the patches' votes: the chance of each clockwise turn that sets it upright. */
  turns: number[];
  /** Even chances, like the turns, when there is no description. */
  negative: number;
  /** Where people, a plain backdrop and a border are, for `regionChances`. Null without a description. */
  regions: Raster | null;
}

export async function readLayout({ small, description }: Look, zoom = 1): Promise<Layout> {
  const scale = (zoom * VIEW_SIDE) / Math.sqrt(small.width * small.height);
  const scaled = (side: number) => Math.min(side * scale, 4 * VIEW_SIDE);
  const pixels = await resample(
    small,
    onGrid({ width: scaled(small.width), height: scaled(small.height) }, STRIDE),
  );
  const { inside, votes, regions } = await layoutReader.run({
    pixels,
    ...descriptionInputs(description),
  });
  // The ground has no say, since no patch of it was ever taught an answer.
  const grid = { width: votes.dims[1], height: votes.dims[0] };
  const weights = Array.from({ length: areaOf(grid) }, (_, at) => 1 + levelUnder(inside, at, grid));
  const odds = Array.from({ length: TURNS + 1 }, (_, answer) => {
    const given = votes.data.filter((_, at) => at % (TURNS + 1) === answer);
    return Math.exp(sum(weights.map((weight, at) => weight * given[at])) / sum(weights));
  });
  const negative = odds.pop()!;
  return {
    inside,
    turns: odds.map((each) => each / sum(odds)),
    negative: negative / (1 + negative),
    regions: description && regions,
  };
}
