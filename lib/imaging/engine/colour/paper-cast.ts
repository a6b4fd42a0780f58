import { clamp } from "@/lib/domain/numbers";
import type { Tint } from "./tint";
import type { Toning } from "./toning";

/** In radians, where 0 is red and a quarter turn is blue: from yellowed paper to rosy albumen. */
const PAPER_HUES = { from: -1.4, to: -0.45 };
/** In levels. The paper's tint counts as a cast from the first, and goes wholly at the second. */
const FOREIGN_TINT = { from: 3, to: 8 };

/** As much of a tint as paper or sepia toning could have. */
function warmPartOf({ red, blue }: Tint): Tint {
  const hue = Math.atan2(blue, red);
  const nearest = clamp(hue, PAPER_HUES.from, PAPER_HUES.to);
  const strength = Math.hypot(red, blue) * Math.max(0, Math.cos(hue - nearest));
  return { red: strength * Math.cos(nearest), blue: strength * Math.sin(nearest) };
}

/**
 * Blue, green or magenta paper comes from the light or the scanner, and that cast is taken out of
 * every tone. A print that was toned blue has white paper, and stays blue.
 */
export function withoutPaperCast(toning: Toning, paperLevel: number): Toning {
  const paper = toning[paperLevel];
  const own = warmPartOf(paper);
  const foreign = Math.hypot(paper.red - own.red, paper.blue - own.blue);
  const removed = clamp(
    (foreign - FOREIGN_TINT.from) / (FOREIGN_TINT.to - FOREIGN_TINT.from),
    0,
    1,
  );
  return toning.map((tint) => {
    const warm = warmPartOf(tint);
    return {
      red: tint.red + removed * (warm.red - tint.red),
      blue: tint.blue + removed * (warm.blue - tint.blue),
    };
  });
}
