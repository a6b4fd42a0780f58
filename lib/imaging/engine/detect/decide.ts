import { ramp } from "@/lib/domain/numbers";
import {
  grow,
  MARKED,
  markedShare,
  maskAbove,
  maskOf,
  regionsOf,
} from "@/lib/imaging/pixels/masks";
import { blankRaster, copyRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { belongingsAmong } from "./belongings";
import { CHANCE, chanceOf, DAMAGED_SHARE } from "./mark-chance";
import { type Sitters, spareFeatures } from "./spare-features";

/** Its marks are trusted when this share of them is certain, however few they are. */
const TRUSTED_SHARE = 0.1;
/** The filler reads 0 as "leave alone", so a mark's rim gets at least this. */
const LEAST_CERTAINTY = 26;

export interface Decision {
  /** 0 where the photo is left alone, and elsewhere how sure the damage is. */
  damage: Raster;
  marks: number;
  /** The pixel indexes of each mark that was left because it may belong to the picture. */
  doubts: number[][];
  /** From 0 to 1: how plainly the print is damaged. */
  evidence: number;
}

const shareFrom = (chance: Raster, level: number) => markedShare(maskAbove(chance, level));

/**
 * How much more chance a mark needs on this print. Where much resembles damage and hardly any of it
 * is certain, it is likely to be snow, stars or strokes of a pen.
 */
function cautionFor(chance: Raster): number {
  const certain = shareFrom(chance, CHANCE.certain);
  const enough = Math.min(DAMAGED_SHARE, TRUSTED_SHARE * shareFrom(chance, CHANCE.sure));
  const trust = certain > 0 ? ramp(certain, 0, enough) : 0;
  return (CHANCE.certain - CHANCE.sure) * (1 - trust);
}

/** Chances without a description are already lowered, so far that hardly any is certain. */
const TAKEN_AS_DAMAGED = { evidence: 1, caution: 0 };

function conditionOf(chance: Raster): typeof TAKEN_AS_DAMAGED {
  const evidence = ramp(shareFrom(chance, CHANCE.certain), 0, DAMAGED_SHARE);
  return { evidence, caution: cautionFor(chance) };
}

/** The one place where chances become repairs. */
export function decide(found: Raster, sitters?: Sitters, isDescribed = true): Decision {
  const allMarks = regionsOf(found, CHANCE.possible);
  const belongings = sitters ? belongingsAmong(allMarks, found, sitters) : [];
  // They are no evidence against the rest of the print either.
  const chance = copyRaster(found);
  for (const index of belongings.flat()) chance.data[index] = 0;

  const [sure, doubts]: number[][][] = [[], [...belongings]];
  const { evidence, caution } = isDescribed ? conditionOf(chance) : TAKEN_AS_DAMAGED;
  for (const mark of allMarks.filter((mark) => !belongings.includes(mark))) {
    const level = chanceOf(mark, chance);
    // A crack that runs into a necklace makes one unsure mark with it, and must still go.
    const isSure = (index: number) => Math.max(level, chance.data[index]) >= CHANCE.sure + caution;
    const [repaired, left] = [mark.filter(isSure), mark.filter((index) => !isSure(index))];
    if (repaired.length > 0) sure.push(repaired);
    if (left.length > 0 && level >= CHANCE.doubtful + caution) doubts.push(left);
  }
  const mask = grow(maskOf(chance, sure));
  if (sitters) spareFeatures(mask, chance, sitters);
  const damage = blankRaster(chance, 1);
  for (let index = 0; index < mask.data.length; index++) {
    if (mask.data[index] === MARKED)
      damage.data[index] = Math.max(chance.data[index], LEAST_CERTAINTY);
  }
  const marks = sure.filter((mark) => mark.some((index) => mask.data[index])).length;
  return { damage, marks, doubts, evidence };
}
