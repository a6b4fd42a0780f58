import { grow, maskAbove, regionsOf } from "../pixels/masks";
import { copyRaster, type Raster } from "../pixels/raster";
import { level } from "./certainty";
import type { SecondOpinion } from "./judge-window";
import { shapeOf } from "./shape";

/** The keeper traces a line with at least this chance, and gaps up to twice this many pixels. */
const TRACED = { chance: 0.12, reach: 3 };
/** A single line is this many times as long as it is wide. A ship's rigging is not. */
const SLENDERNESS = 10;
/** What is both a sure scratch and like a rope. A crack that only crosses a rope has less of it. */
const SURE = { detected: 0.85, rigging: 0.3, share: 0.03, pixels: 100 };
/** Both blur a line, so only what the keeper and the reviewers give this together is a part of it. */
const CONFIRMED = 0.5;

function isScratch(line: number[], detected: Raster, rigging: Raster): boolean {
  const sure = line.filter(
    (index) =>
      detected.data[index] >= level(SURE.detected) && rigging.data[index] >= level(SURE.rigging),
  );
  if (sure.length < Math.max(SURE.pixels, SURE.share * line.length)) return false;
  const { length, width } = shapeOf(detected, line);
  return length >= SLENDERNESS * width;
}

/**
 * A straight scratch passes for a rope wherever it runs over plain ground. If one stretch is surely
 * a scratch then the whole line is, so there the keeper's chance of a rope counts as one of damage.
 */
export function followScratches(detected: Raster, opinion: SecondOpinion) {
  const traced = grow(maskAbove(opinion.rigging, level(TRACED.chance)), TRACED.reach);
  const scratches = regionsOf(traced, 1).filter((line) =>
    isScratch(line, detected, opinion.rigging),
  );

  const [followed, rigging] = [copyRaster(detected), copyRaster(opinion.rigging)];
  const reviewed = opinion.reviewed && copyRaster(opinion.reviewed);
  for (const index of scratches.flat()) {
    const chance = Math.min(rigging.data[index] + (reviewed?.data[index] ?? 0), level(1));
    rigging.data[index] = 0;
    if (chance < level(CONFIRMED)) continue;
    followed.data[index] = Math.max(detected.data[index], chance);
    if (reviewed) reviewed.data[index] = chance;
  }
  return { detected: followed, opinion: { ...opinion, reviewed, rigging } };
}
