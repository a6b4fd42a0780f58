import { grow, maskOf, regionsOf } from "../pixels/masks";
import type { Raster } from "../pixels/raster";
import { level, meanOf } from "./certainty";
import type { ChosenMark } from "./choose-marks";
import { shapeOf } from "./shape";

/** A hand reaches as far as this chance does, and a mark must average `under` to lie on it. */
const HAND = { reach: 0.3, under: 0.5 };
/** Of the hand's own size. A ring is about as long as a finger is wide. */
const LONGEST = 0.3;
/** In pixels. Marks this close are one, so that a piece of a broken crack is no ring. */
const GAP = 2;

/**
 * The pixels of each small, pale mark on a hand. The networks take a ring's glint for dust, and a
 * speck left on a hand is a smaller loss than a wedding ring.
 */
export function ringGlints(marks: Pick<ChosenMark, "pixels" | "isDark">[], hands: Raster) {
  const paleMarks = marks.filter(({ isDark }) => !isDark).map(({ pixels }) => pixels);
  const pale = maskOf(hands, paleMarks);
  const onHands = regionsOf(grow(pale, GAP), 1)
    .map((cluster) => cluster.filter((index) => pale.data[index]))
    .filter((cluster) => meanOf(hands, cluster) >= HAND.under);

  return regionsOf(hands, level(HAND.reach)).flatMap((hand) => {
    const inHand = new Set(hand);
    return onHands
      .filter((cluster) => cluster.some((index) => inHand.has(index)))
      .filter((cluster) => shapeOf(hands, cluster).length <= LONGEST * Math.sqrt(hand.length))
      .flat();
  });
}
