import { grow, MARKED, marksOutside, maskAbove, maskOf, regionsOf } from "../pixels/masks";
import { blankRaster, type Raster } from "../pixels/raster";
import { level, meanOf } from "./certainty";
import { longTears } from "./crack-length";
import { POSSIBLE } from "./possible-marks";
import type { SecondOpinion } from "./judge-window";

/** The chances that each thing needs. Without DINOv2 the keeper takes more cracks for them. */
const NEEDED = {
  described: { ink: 0.4, trinket: 0.55, ornament: 0.45 },
  undescribed: { ink: 0.55, trinket: 0.8, ornament: 0.7 },
};
/** In pixels. So small a mark, such as a pendant, is kept whole, however much it is like a flake. */
const LARGEST_TRINKET = 200;
/** A straight crack looks much like a rope, so a rope must be likelier than damage by this. */
const ROPE_LEAD = 0.5;
/** A long line or one that the detectors are sure of needs this lead, as a wire across the sky gets. */
const DECISIVE_LEAD = 0.8;
const SURE_SCRATCH = 0.85;
/** Beside an ornament, a pixel that the detectors give this chance is a crack, and is mended. */
const CRACK_BESIDE = 0.3;

/** In pixels. How far a stroke may run on under a mark, where the keeper no longer sees it. */
const INK_REACH = 8;

const neededFor = ({ reviewed }: SecondOpinion) =>
  reviewed ? NEEDED.described : NEEDED.undescribed;

/** Trinkets, ink and ropes, with a margin: marks are grown later, and would nibble at them. */
function fineThingMask(detected: Raster, opinion: SecondOpinion): Raster {
  const { writing, ornament, rigging, reviewed: damage = detected } = opinion;
  const needed = neededFor(opinion);
  const inTear = maskOf(detected, longTears(detected)).data;
  const trinkets = regionsOf(detected, level(POSSIBLE)).filter(
    (mark) => mark.length <= LARGEST_TRINKET && meanOf(ornament, mark) >= needed.trinket,
  );

  const things = maskOf(detected, trinkets);
  for (let index = 0; index < things.data.length; index++) {
    const rival = damage.data[index];
    const isInk = writing.data[index] >= Math.max(level(needed.ink), rival);
    const isScratch = inTear[index] || detected.data[index] >= level(SURE_SCRATCH);
    const isRope = rigging.data[index] - rival >= level(isScratch ? DECISIVE_LEAD : ROPE_LEAD);
    if (isInk || isRope) things.data[index] = MARKED;
  }
  return grow(things);
}

/** Its margin stops at a crack, which would otherwise leave a stub across a collar or a rim. */
function ornamentMask(detected: Raster, opinion: SecondOpinion): Raster {
  const { ornament, reviewed: damage = detected } = opinion;
  const needed = level(neededFor(opinion).ornament);
  const ornaments = blankRaster(detected, 1);
  for (let index = 0; index < ornaments.data.length; index++) {
    const isOrnament = ornament.data[index] >= Math.max(needed, damage.data[index]);
    if (isOrnament) ornaments.data[index] = MARKED;
  }

  const near = grow(ornaments).data;
  for (let index = 0; index < near.length; index++) {
    if (near[index] && detected.data[index] < level(CRACK_BESIDE)) ornaments.data[index] = MARKED;
  }
  return ornaments;
}

/** Where a mark may hide more of the writing beside it. */
export function nearInkMask(opinion: SecondOpinion): Raster {
  return grow(maskAbove(opinion.writing, level(neededFor(opinion).ink)), INK_REACH);
}

/**
 * Takes writing, ornaments and rigging out of the chosen marks. Done before the choice, it would cut a
 * large, doubtful mark into small ones that pass.
 */
export function spareKeepsakes<Mark extends { pixels: number[] }>(
  marks: Mark[],
  detected: Raster,
  opinion: SecondOpinion,
): Mark[] {
  const outsideFineThings = marksOutside(marks, fineThingMask(detected, opinion));
  return marksOutside(outsideFineThings, ornamentMask(detected, opinion));
}
