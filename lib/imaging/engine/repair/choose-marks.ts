import type { Raster } from "../pixels/raster";
import { blend, ramp } from "./certainty";
import { crackLength } from "./crack-length";
import { possibleMarks } from "./possible-marks";
import { type WeighedMark, weighMarks } from "./weigh-marks";

/** The certainty that any mark needs, from a photo that seems sound to a damaged one. */
const NEEDED = { from: 0.75, to: 0.3 };
/** A mark counts as evidence of a damaged photo from the first peak, and in full at the second. */
const TELLING = { from: 0.5, to: 0.8 };
/** With this many such marks a photo goes from sound to damaged. */
const EVIDENCE = { from: 1, to: 3 };
/** With this `crackLength` a print goes from uncracked to cracked. */
const CRACKED = { from: 0.25, to: 0.55 };
/** This much is enough to believe in a torn corner. With less, it is a rounded mount or sky. */
const CRACKED_FOR_CORNER = 0.1;
/** About the change that removing one bright speck makes. */
const SLIGHT_CHANGE = 6e4;
/** What each tenfold of that needs on top, from an uncracked print to a cracked one. */
const PER_TENFOLD = { from: 0.35, to: 0.06 };
/** A mark that stands alone on plain ground is seldom part of the picture. */
const ALONE = { bonus: 0.15, clutter: { from: 15, to: 3 } };

function extraForChange({ change, isAtCorner }: WeighedMark, cracks: number): number {
  const cracked = isAtCorner && cracks > CRACKED_FOR_CORNER ? 1 : ramp(cracks, CRACKED);
  const tenfolds = Math.log10(Math.max(change / SLIGHT_CHANGE, 1));
  return tenfolds * blend(PER_TENFOLD, cracked);
}

/**
 * Picks the marks to repair, each as its pixel indexes. The more a repair would change, the surer
 * it must be. Damage seldom comes alone: a doubtful shape is a flake on a cracked print, and a
 * flower on a sound one.
 */
export async function chooseMarks(photo: Raster, chance: Raster, faces: number[][]) {
  const cracks = crackLength(chance);
  const marks = await weighMarks(photo, chance, possibleMarks(chance, faces, cracks));
  const evidence = marks.reduce((sum, { peak }) => sum + ramp(peak, TELLING), 0);
  const needed = blend(NEEDED, Math.max(ramp(evidence, EVIDENCE), ramp(cracks, CRACKED)));
  const chosen = marks.filter((mark) => {
    const belief = mark.certainty + ALONE.bonus * ramp(mark.clutter, ALONE.clutter);
    return belief >= needed + extraForChange(mark, cracks);
  });
  return chosen.map((mark) => mark.pixels);
}
