import { sum } from "@/lib/domain/numbers";
import type { Raster } from "../pixels/raster";
import { blend, ramp } from "./certainty";
import { crackLength } from "./crack-length";
import { likenessToThing } from "./likeness-to-thing";
import { possibleMarks } from "./possible-marks";
import { type Shape, shapeOf } from "./shape";
import { type WeighedMark, weighMarks } from "./weigh-marks";

/** The certainty that any mark needs, from a photo that seems sound to a damaged one. */
const NEEDED = { from: 0.8, to: 0.22 };
/** A mark counts as evidence of a damaged photo from the first peak, and in full at the second. */
const TELLING = { from: 0.45, to: 0.75 };
/** With this many such marks a photo goes from sound to damaged. */
const EVIDENCE = { from: 1.9, to: 2.5 };
/** With this `crackLength` a print goes from uncracked to cracked. */
const CRACKED = { from: 0.2, to: 0.5 };
/** This much is enough to believe in a torn corner. With less, it is a rounded mount or sky. */
const CRACKED_FOR_CORNER = 0.1;
/** With this `contrast` a mark goes from faint to bold. Nobody misses a faint detail. */
const BOLD = { from: 45, to: 70 };
/** About the change that removing one faint speck makes. */
const SLIGHT_CHANGE = 1e4;
/** What each tenfold of that needs on top: from a faint mark to a bold one, and among cracks. */
const PER_TENFOLD = { uncracked: { from: 0.14, to: 0.32 }, cracked: 0.06 };
/** A mark that stands alone on plain ground is seldom part of the picture, unless it is a mere guess. */
const ALONE = { bonus: 0.15, clutter: { from: 15, to: 3 }, certainty: { from: 0.25, to: 0.4 } };
/** A bold mark among other detail is often a button, a petal or a glint, unless it is beyond doubt. */
const FEATURE = {
  extra: { from: 0.32, to: 0.15 },
  clutter: { from: 1, to: 7 },
  doubt: { from: 0.95, to: 0.85 },
};
/** No print loses this much in one piece without cracking, so it is likelier lace or a chandelier. */
const VAST = { extra: 0.6, tenfolds: { from: 3, to: 3.3 }, cracks: { from: 0.5, to: 0.35 } };
/** A line that looks like a thing needs far more, unless the print has begun to crack. */
const THING = { extra: 0.7, cracks: { from: 0.2, to: 0.14 } };
/** How far a mark's certainty must pass its need, from no repair to a whole one. */
const MARGIN = { from: -0.14, to: 0.14 };
export const LEAST_STRENGTH = 0.25;

export interface ChosenMark extends WeighedMark {
  /** The share of the repair to make. A doubtful mark is dimmed, so a real detail still shows. */
  strength: number;
}

export type Mark = Pick<ChosenMark, "pixels" | "strength">;

const boldness = ({ contrast }: WeighedMark) => ramp(contrast, BOLD);
const aloneness = ({ clutter }: WeighedMark) => ramp(clutter, ALONE.clutter);

function evidenceOfDamage(mark: WeighedMark): number {
  return ramp(mark.peak, TELLING) * (1 - boldness(mark) * (1 - aloneness(mark)));
}

function extraNeeded(mark: WeighedMark, cracks: number, faces: Shape[]): number {
  const tenfolds = Math.log10(Math.max(mark.change / SLIGHT_CHANGE, 1));
  if (mark.isAtCorner && cracks > CRACKED_FOR_CORNER) return tenfolds * PER_TENFOLD.cracked;

  const cracked = ramp(cracks, CRACKED);
  const uncracked = blend(PER_TENFOLD.uncracked, boldness(mark));
  const perTenfold = blend({ from: uncracked, to: PER_TENFOLD.cracked }, cracked);
  const likenessToFeature =
    boldness(mark) * ramp(mark.clutter, FEATURE.clutter) * ramp(mark.certainty, FEATURE.doubt);
  const vastness = ramp(tenfolds, VAST.tenfolds) * ramp(cracks, VAST.cracks);
  return (
    tenfolds * perTenfold +
    likenessToFeature * blend(FEATURE.extra, cracked) +
    vastness * VAST.extra +
    likenessToThing(mark, faces) * ramp(cracks, THING.cracks) * THING.extra
  );
}

/**
 * Picks the marks to repair. The more a repair would change, the surer it must be. Damage seldom
 * comes alone: a doubtful shape is a flake on a cracked print, and a flower on a sound one.
 */
export async function chooseMarks(
  photo: Raster,
  chance: Raster,
  faces: number[][],
): Promise<ChosenMark[]> {
  const cracks = crackLength(chance);
  const marks = await weighMarks(photo, chance, possibleMarks(chance, faces, cracks));
  const evidence = ramp(sum(marks.map(evidenceOfDamage)), EVIDENCE);
  const cracked = ramp(cracks, CRACKED);
  const needed = blend(NEEDED, Math.max(evidence, cracked));
  const faceShapes = faces.map((face) => shapeOf(photo, face));
  return marks.flatMap((mark) => {
    const credit = Math.max(ramp(mark.certainty, ALONE.certainty), cracked);
    const belief = mark.certainty + ALONE.bonus * aloneness(mark) * credit;
    const strength = ramp(belief - needed - extraNeeded(mark, cracks, faceShapes), MARGIN);
    return strength > LEAST_STRENGTH ? { ...mark, strength } : [];
  });
}
