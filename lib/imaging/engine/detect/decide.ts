import { clamp } from "@/lib/domain/numbers";
import { quantile } from "@/lib/imaging/pixels/measure";
import { grow, MARKED, maskOf, regionsOf } from "@/lib/imaging/pixels/masks";
import { blankRaster, type Raster } from "@/lib/imaging/pixels/raster";

/** Chances, chosen on held-out examples and on the real prints of training/validation.tsv. */
const CHANCE = {
  /** A mark reaches as far as this. */
  possible: 0.2 * 255,
  /** It is suggested when its likeliest part has this, */
  doubtful: 0.3 * 255,
  /** and repaired when that has this. */
  sure: 0.6 * 255,
};
/** The share of a mark's pixels that count as its likeliest part. */
const LIKELIEST = 0.25;
/** Within a mark that has been judged to be damage, a pixel is this much surer than by itself. */
const WITHIN_MARK = 1.3;
/** The filler reads 0 as "leave alone", so a mark's rim gets at least this. */
const LEAST_CERTAINTY = 26;

export interface Decision {
  /** 0 where the photo is left alone, and elsewhere how sure the damage is. */
  damage: Raster;
  marks: number;
  /** The pixel indexes of each mark that was left because it may belong to the picture. */
  doubts: number[][];
}

function chanceOf(mark: number[], { data }: Raster): number {
  const levels = Uint8Array.from(mark, (index) => data[index]).sort();
  return quantile(levels, 1 - LIKELIEST);
}

/** The one place where chances become repairs. */
export function decide(chance: Raster): Decision {
  const [sure, doubts]: number[][][] = [[], []];
  for (const mark of regionsOf(chance, CHANCE.possible)) {
    const level = chanceOf(mark, chance);
    // A crack that runs into a necklace makes one unsure mark with it, and must still go.
    const isSure = (index: number) => Math.max(level, chance.data[index]) >= CHANCE.sure;
    const [repaired, left] = [mark.filter(isSure), mark.filter((index) => !isSure(index))];
    if (repaired.length > 0) sure.push(repaired);
    if (left.length > 0 && level >= CHANCE.doubtful) doubts.push(left);
  }
  const mask = grow(maskOf(chance, sure));
  const damage = blankRaster(chance, 1);
  for (let index = 0; index < mask.data.length; index++) {
    if (mask.data[index] === MARKED)
      damage.data[index] = clamp(WITHIN_MARK * chance.data[index], LEAST_CERTAINTY, MARKED);
  }
  return { damage, marks: sure.length, doubts };
}
