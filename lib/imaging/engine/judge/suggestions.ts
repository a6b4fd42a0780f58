import { contours } from "d3-contour";
import type { Suggestion } from "@/lib/domain/results/report";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { boxWithRoom } from "@/lib/imaging/pixels/shape";
import { contrastOf } from "../detect/mark-chance";

export const MOST_SUGGESTIONS = 12;
const MOST_POINTS = 40;
/** In levels times pixels, for each megapixel. Nobody would notice a fainter mark. */
const FAINTEST = 600;

export function outlineOf(mark: number[], { width, height }: Raster): Suggestion["outline"] {
  const box = boxWithRoom(mark, width);
  const inside = new Array<number>(box.width * box.height).fill(0);
  for (const index of mark)
    inside[(Math.floor(index / width) - box.top) * box.width + (index % width) - box.left] = 1;
  const rings = contours().size([box.width, box.height]).contour(inside, 0.5).coordinates.flat();
  const longest = rings.reduce((first, second) => (second.length > first.length ? second : first));
  const step = Math.ceil(longest.length / MOST_POINTS);
  const share = (position: number, length: number) => Number((position / length).toFixed(4));
  return longest
    .filter((_, at) => at % step === 0)
    .map(([x, y]) => [share(box.left + x, width), share(box.top + y, height)]);
}

export interface Doubt {
  mark: number[];
  /** In levels times pixels, for each megapixel. */
  boldness: number;
}

/** The doubtful marks that can be seen, boldest first. */
export function visibleDoubts(marks: number[][], photo: Raster): Doubt[] {
  const megapixels = (photo.width * photo.height) / 1e6;
  return marks
    .map((mark) => ({ mark, boldness: (contrastOf(mark, photo) * mark.length) / megapixels }))
    .filter(({ boldness }) => boldness > FAINTEST)
    .sort((first, second) => second.boldness - first.boldness);
}

export function suggestionsFor(doubts: Doubt[], chance: Raster): Suggestion[] {
  return doubts.slice(0, MOST_SUGGESTIONS).map(({ mark }) => ({
    chance: Number(
      (mark.reduce((sum, at) => sum + chance.data[at], 0) / mark.length / 255).toFixed(2),
    ),
    outline: outlineOf(mark, chance),
  }));
}
