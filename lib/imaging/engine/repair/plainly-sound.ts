import { maskOf, regionsOf } from "../pixels/masks";
import type { Raster } from "../pixels/raster";
import { blend, level, meanOf, ramp } from "./certainty";
import type { ChosenMark } from "./choose-marks";
import type { Chances } from "./fuse-chances";
import { shapeOf } from "./shape";

/** Damage that the reviewers overlook mostly gets a better review than the first of these. */
const BEST_REVIEW = { from: 0.035, to: 0.11 };
/** The second holds where the keeper has this inkling of an ornament. A crack seldom gives it one. */
const INKLING = { from: 0.03, to: 0.1 };
/** On a crazed print the reviewers can miss a whole crack, of which the detectors are this sure. */
const SURE = 0.7;
/** Among busy detail they also miss a pale scratch, which is slender and at most this wide. */
const SCRATCH = { slenderness: 3, width: 12 };
/** In pixels. A smaller part is the rim of a crack. */
const SMALLEST = 20;

/**
 * The pixels of `marks` in which the reviewers see nothing wrong at all, such as the corner of a
 * mouth or a watch chain. They are so faint that the choice of marks would only dim them.
 */
export function plainlySound(
  marks: Pick<ChosenMark, "pixels" | "isDark">[],
  { detected, reviewed }: Chances,
  ornament: Raster,
): number[] {
  const isCleared = (index: number) =>
    reviewed.data[index] < level(blend(BEST_REVIEW, ramp(ornament.data[index] / 255, INKLING)));
  const cleared = marks.map(({ pixels }) => pixels.filter(isCleared));
  const darkMarks = marks.filter(({ isDark }) => isDark).map(({ pixels }) => pixels);
  const inDarkMark = maskOf(detected, darkMarks).data;

  const mayBeScratch = (part: number[]) => {
    const { length, width } = shapeOf(detected, part);
    const isLine = length > SCRATCH.slenderness * width && width < SCRATCH.width;
    return isLine && !inDarkMark[part[0]] && meanOf(ornament, part) < INKLING.from;
  };
  return regionsOf(maskOf(detected, cleared), 1)
    .filter((part) => part.length >= SMALLEST && meanOf(detected, part) < SURE)
    .filter((part) => !mayBeScratch(part))
    .flat();
}
