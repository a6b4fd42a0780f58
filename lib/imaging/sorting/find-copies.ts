// Two scans of a print agree everywhere once they are lined up. Two shots of a scene agree almost
// everywhere, so it is the worst place that tells them apart.
import { moved } from "@/lib/imaging/pixels/affine";
import { bandOf, blurred, productOf, seenThrough } from "@/lib/imaging/pixels/field-filters";
import { type Field, fieldOf, meanOf } from "@/lib/imaging/pixels/fields";
import { type Likeness, outlineMatcher, turned, unpackLevels } from "./likeness";
import { lineUp } from "./line-up";

/** `npm run bench -- sorting` shows what other values of these two would do. */
const LEAST_OUTLINE_AGREEMENT = 0.8;
export const MOST_MISMATCH = 0.2;
/** Each close comparison takes some milliseconds. */
const MOST_COMPARED = 6;
/** In pixels of a miniature. */
const EDGE = 7;
const PLACE = 3;
const LEAST_SHARED = 0.5;
/** Squared levels. A picture with less detail is blank, and a copy of nothing. */
const LEAST_DETAIL = 0.25;
/** As a share of a picture's mean detail: what grain and dust may add to a plain place. */
const NOISE = 0.5;

/** Gives each pixel the level that has the same rank in `model`, which undoes any tone curve. */
function withTonesOf(model: Field, field: Field, shared: number[]): Field {
  const levels = Float32Array.from(shared, (at) => model.values[at]).sort();
  const ranked = shared.toSorted((first, second) => field.values[first] - field.values[second]);
  const values = model.values.slice();
  ranked.forEach((at, rank) => (values[at] = levels[rank]));
  return { ...field, values };
}

/** 0 where two pictures have the same detail, and about 1 where theirs has nothing in common. */
function worstPlace(model: Field, other: Field, shared: number[]): number {
  const ours = bandOf(model, 0.8, 2.5);
  const theirs = bandOf(withTonesOf(model, other, shared), 0.8, 2.5);
  const gaps = fieldOf(ours, (at) => (ours.values[at] - theirs.values[at]) ** 2);
  const both = fieldOf(ours, (at) => ours.values[at] ** 2 + theirs.values[at] ** 2);
  const usual = meanOf(productOf(ours, ours));
  if (usual < LEAST_DETAIL) return Infinity;
  const [gap, detail] = [blurred(gaps, PLACE).values, blurred(both, PLACE).values];
  return shared.reduce((worst, at) => Math.max(worst, gap[at] / (detail[at] + NOISE * usual)), 0);
}

export function mismatchOf(first: Likeness, second: Likeness): number {
  const { agreement, quarters } = outlineMatcher(first.outline)(second.outline);
  if (agreement < LEAST_OUTLINE_AGREEMENT) return Infinity;
  const [ours, loose] = [turned(unpackLevels(first), quarters), unpackLevels(second)];
  const map = lineUp(ours, loose);

  const { width: side, values } = ours;
  const isInside = ({ x, y }: { x: number; y: number }): boolean =>
    Math.min(x, y) >= EDGE && Math.max(x, y) < side - EDGE;
  const shared = [...values.keys()].filter((at) => {
    const point = { x: at % side, y: Math.floor(at / side) };
    return isInside(point) && isInside(moved(point, map));
  });
  if (shared.length < LEAST_SHARED * values.length) return Infinity;

  const theirs = seenThrough(loose, map, ours);
  // Enhancing can burn out highlights, and then only one of the two can be made like the other.
  return Math.min(worstPlace(ours, theirs, shared), worstPlace(theirs, ours, shared));
}

export function isCopy(first: Likeness, second: Likeness): boolean {
  return mismatchOf(first, second) <= MOST_MISMATCH;
}

/** The few that are worth a close comparison. Among equals, the first given stay. */
export function shortlist<Other extends { outline: string }>(
  { outline }: Likeness,
  others: Other[],
): Other[] {
  const match = outlineMatcher(outline);
  return others
    .map((other) => ({ other, agreement: match(other.outline).agreement }))
    .filter(({ agreement }) => agreement >= LEAST_OUTLINE_AGREEMENT)
    .sort((first, second) => second.agreement - first.agreement)
    .slice(0, MOST_COMPARED)
    .map(({ other }) => other);
}
