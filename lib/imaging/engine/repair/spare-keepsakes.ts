import { grow, MARKED, marksOutside, maskOf, regionsOf } from "../pixels/masks";
import type { Raster } from "../pixels/raster";
import { level, meanOf } from "./certainty";
import { longTears } from "./crack-length";
import { POSSIBLE } from "./possible-marks";
import type { SecondOpinion } from "./second-opinion";

/** The chances that ink and a trinket need. Without DINOv2 the keeper takes more cracks for them. */
const NEEDED = { described: { ink: 0.4, trinket: 0.44 }, undescribed: { ink: 0.7, trinket: 0.7 } };
/** In pixels. So small a mark, such as a pendant, is kept whole, however much it is like a flake. */
const LARGEST_TRINKET = 200;
/** A straight crack looks much like a rope, so an ornament must be likelier than damage by this. */
const ORNAMENT_LEAD = 0.5;

function keepsakeMask(detected: Raster, { writing, ornament, reviewed }: SecondOpinion): Raster {
  const needed = reviewed ? NEEDED.described : NEEDED.undescribed;
  const damage = reviewed ?? detected;
  const inTear = maskOf(detected, longTears(detected)).data;
  const trinkets = regionsOf(detected, level(POSSIBLE)).filter(
    (mark) => mark.length <= LARGEST_TRINKET && meanOf(ornament, mark) >= needed.trinket,
  );

  const keepsakes = maskOf(detected, trinkets);
  for (let index = 0; index < keepsakes.data.length; index++) {
    const rival = damage.data[index];
    const isInk = writing.data[index] >= Math.max(level(needed.ink), rival);
    const isOrnament = ornament.data[index] - rival >= level(ORNAMENT_LEAD) && !inTear[index];
    if (isInk || isOrnament) keepsakes.data[index] = MARKED;
  }
  // Marks are grown later, and one that touched a keepsake would nibble at it.
  return grow(keepsakes);
}

/**
 * Takes writing and ornaments out of the chosen marks. Done before the choice, it would cut a
 * large, doubtful mark into small ones that pass.
 */
export function spareKeepsakes<Mark extends { pixels: number[] }>(
  marks: Mark[],
  detected: Raster,
  opinion: SecondOpinion,
): Mark[] {
  return marksOutside(marks, keepsakeMask(detected, opinion));
}
