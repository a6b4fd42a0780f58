// A back is paper with thin strokes on it. Wipe the strokes away and nearly all of it is one tone,
// which is true of hardly any photo, however faded.
import { clamp, sum } from "@/lib/domain/numbers";
import { type Cut, WHOLE_PICTURE } from "@/lib/domain/prepare/cuts";
import { contains } from "@/lib/domain/prepare/geometry";
import { fitAffine, moved } from "@/lib/imaging/pixels/affine";
import { levelsOf } from "@/lib/imaging/pixels/field-filters";
import { type Field, fieldOf } from "@/lib/imaging/pixels/fields";
import { quantile } from "@/lib/imaging/pixels/measure";
import { type Raster, resize } from "@/lib/imaging/pixels/raster";

const SIZE = { width: 224, height: 224 };
/** In pixels of that size. A felt pen's stroke is thinner than twice this. */
const STROKE_REACH = 3;
/** Where the scanner's lid, a shadow or a worn edge shows. */
const MARGIN = 14;
/** As a share of the sides. */
const MIDDLE = 0.3;
const DARKEST_PAPER = 100;
/** Paper's own unevenness, in levels. A faded photo has little contrast, so it is allowed less. */
const UNEVENNESS = { least: 4, most: 18, ofContrast: 0.16 };
/** Leaves room for a stamp, a label and spots of glue. `npm run bench -- sorting` tries others. */
export const LEAST_PAPER_SHARE = 0.8;

/** Along each row, and turned on its side, so that twice does both ways. */
function extremeOfRows({ values, width, height }: Field, pick: typeof Math.max): Field {
  return fieldOf({ width: height, height: width }, (at) => {
    const [x, start] = [Math.floor(at / height), (at % height) * width];
    let extreme = values[start + x];
    for (let step = -STROKE_REACH; step <= STROKE_REACH; step++)
      extreme = pick(extreme, values[start + clamp(x + step, 0, width - 1)]);
    return extreme;
  });
}

function withoutStrokes(levels: Field): Field {
  return [Math.max, Math.max, Math.min, Math.min].reduce(extremeOfRows, levels);
}

interface Spot {
  x: number;
  y: number;
  level: number;
}

function spotsOf({ values, width, height }: Field): Spot[] {
  const spots = [];
  for (let y = MARGIN; y < height - MARGIN; y += 2)
    for (let x = MARGIN; x < width - MARGIN; x += 2)
      spots.push({ x, y, level: values[y * width + x] });
  return spots;
}

/** A vignetted portrait is mostly paper too. But its sitter is in the middle, and a stamp is not. */
function weightOf({ x, y }: Spot): number {
  const fromMiddle = Math.hypot(x / SIZE.width - 0.5, y / SIZE.height - 0.5);
  return Math.exp(-((fromMiddle / MIDDLE) ** 2));
}

const sortedLevels = (spots: Spot[]) => Float32Array.from(spots, ({ level }) => level).sort();

/** How much of a picture, or of those parts of it, is light paper of one tone, from 0 to 1. */
export async function paperShareOf(
  picture: Raster,
  parts: Cut[] = [WHOLE_PICTURE],
): Promise<number> {
  const levels = levelsOf(await resize(picture, SIZE));
  const spots = spotsOf(withoutStrokes(levels));
  const paper = quantile(sortedLevels(spots), 0.5);
  if (paper < DARKEST_PAPER) return 0;

  const written = sortedLevels(spotsOf(levels));
  const contrast = quantile(written, 0.995) - quantile(written, 0.005);
  const allowed = clamp(UNEVENNESS.ofContrast * contrast, UNEVENNESS.least, UNEVENNESS.most);
  // A lamp lights one side more, so the paper's tone is a slope.
  const nearPaper = spots.filter(({ level }) => Math.abs(level - paper) <= 2 * allowed);
  const slope = fitAffine(nearPaper.map((from) => ({ from, to: { x: from.level, y: 0 } })));
  const counted = spots.filter(({ x, y }) =>
    parts.some((part) => contains(part, { x: x / SIZE.width, y: y / SIZE.height })),
  );
  const onSlope = counted.filter((spot) => Math.abs(spot.level - moved(spot, slope).x) <= allowed);
  return sum(onSlope.map(weightOf)) / sum(counted.map(weightOf));
}

/** Whether it is blank or written-on paper. */
export async function looksLikeBack(picture: Raster, parts?: Cut[]): Promise<boolean> {
  return (await paperShareOf(picture, parts)) >= LEAST_PAPER_SHARE;
}
