import type { Point } from "@/lib/domain/prepare/geometry";
import type { Size } from "@/lib/domain/size";
import { emptyPlane, type Plane } from "./planes";
import { dot, type Factor, factorSpread, fitWeights, quantile, whiten } from "./statistics";

/** The band along the picture's edges from which the background is learnt, as a share of it. */
const MARGINS = { usual: 0.035, narrow: 0.006 };
/** In levels. A margin that varies more than this probably runs through photos. */
const BUSY_SPREAD = 12;
const MARGIN_SAMPLES = 3000;
/** In levels of 255. Even a flawless background is allowed this much variation. */
const LEAST_SPREAD = 0.7;
/** In spreads: samples further out are parts of photos that reach the edge. */
const OUTLIER = 3.5;

function marginPoints({ width, height }: Size, share: number): Point[] {
  const band = Math.max(2, share * Math.min(width, height));
  const stride = Math.ceil(Math.sqrt((2 * band * (width + height)) / MARGIN_SAMPLES));
  const points = [];
  for (let y = 1; y < height - 1; y += stride) {
    for (let x = 1; x < width - 1; x += stride) {
      if (Math.min(x, y, width - x, height - y) <= band) points.push({ x, y });
    }
  }
  return points;
}

/** Uneven light is modelled as a quadratic surface. */
function surfaceTerms({ x, y }: Point, { width, height }: Size): number[] {
  const [u, v] = [(2 * x) / width - 1, (2 * y) / height - 1];
  return [1, u, v, u * v, u * u, v * v];
}

function nearestShare(rows: number[][], share: number): boolean[] {
  const lengths = rows.map((row) => Math.hypot(...row));
  const limit = quantile(lengths, share);
  return lengths.map((length) => length <= limit);
}

function only<Item>(items: Item[], isKept: boolean[]): Item[] {
  return items.filter((_, at) => isKept[at]);
}

function learnBackground(
  planes: Plane[],
  points: Point[],
): { weights: number[][]; spread: Factor } {
  const terms = points.map((point) => surfaceTerms(point, planes[0]));
  const samples = points.map(({ x, y }) =>
    planes.map(({ values, width }) => values[y * width + x]),
  );
  const medians = planes.map((_, channel) =>
    quantile(
      samples.map((row) => row[channel]),
      0.5,
    ),
  );

  let isKept = nearestShare(
    samples.map((row) => row.map((value, at) => value - medians[at])),
    0.55,
  );
  for (let round = 0; ; round++) {
    const weights = fitWeights(only(terms, isKept), only(samples, isKept));
    const errors = samples.map((row, at) =>
      row.map((value, channel) => value - dot(weights[channel], terms[at])),
    );
    const spread = factorSpread(only(errors, isKept), LEAST_SPREAD);
    if (round === 5) return { weights, spread };
    isKept = errors.map((error) => whiten(spread, error) < OUTLIER);
  }
}

/** The places that show the background. On a crowded page, only the very rim does. */
export function findMargin(planes: Plane[]): Point[] {
  const [usual, narrow] = [MARGINS.usual, MARGINS.narrow].map((share) => {
    const points = marginPoints(planes[0], share);
    return { points, spread: learnBackground(planes, points).spread[0][0] };
  });
  return usual.spread > Math.max(BUSY_SPREAD, 3 * narrow.spread) ? narrow.points : usual.points;
}

/** How unlike the background each pixel is, in multiples of the background's own variation. */
export function contrastWithBackground(planes: Plane[], margin: Point[]): Plane {
  const { weights, spread } = learnBackground(planes, margin);
  const contrast = emptyPlane(planes[0]);
  const { width, height } = contrast;
  const error = planes.map(() => 0.5);
  for (let y = 0; y < height; y++) {
    const v = (2 * y) / height - 1;
    const levels = weights.map((w) => w[0] + w[2] * v + w[5] * v * v);
    const slopes = weights.map((w) => w[1] + w[3] * v);
    for (let x = 0; x < width; x++) {
      const u = (2 * x) / width - 1;
      for (let channel = 0; channel < planes.length; channel++) {
        const expected = levels[channel] + u * (slopes[channel] + u * weights[channel][4]);
        error[channel] = planes[channel].values[y * width + x] - expected;
      }
      contrast.values[y * width + x] = whiten(spread, error);
    }
  }
  return contrast;
}

/** How much the background's colour changes over a few pixels. An edge must stand out from that. */
export function backgroundGrain(planes: Plane[], margin: Point[]): Factor {
  const { width, height } = planes[0];
  const steps = margin.map(({ x, y }, index) => {
    const [otherX, otherY] = index % 2 ? [(x + 3) % width, y] : [x, (y + 3) % height];
    return planes.map(({ values }) => values[y * width + x] - values[otherY * width + otherX]);
  });
  return factorSpread(only(steps, nearestShare(steps, 0.93)), LEAST_SPREAD);
}
