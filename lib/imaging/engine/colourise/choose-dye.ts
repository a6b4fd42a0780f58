import type { Lab } from "@/lib/imaging/pixels/lab";

/** Muted, and none near the colour of skin. */
const DYES: Record<string, Lab> = {
  black: [0, 0, -3],
  navy: [24, 2, -13],
  brown: [28, 4, 9],
  slate: [48, -1, -13],
  olive: [46, 0, 11],
  sky: [64, -3, -12],
  khaki: [62, 1, 11],
  ivory: [82, 0, 5],
};
/** A mean of red, blue and green coats is nearly grey, so its faint leaning counts this many times. */
const LEANING = 4;

/** Lab's a and b for a garment, from its lightness and the colourist's guess. A bolder guess stands. */
export function chooseDye([lightness, ...guess]: Lab): number[] {
  const distanceTo = ([itsLightness, a, b]: Lab): number =>
    Math.hypot(itsLightness - lightness, a - LEANING * guess[0], b - LEANING * guess[1]);
  const [, ...dye] = Object.values(DYES).reduce((nearest, other) =>
    distanceTo(other) < distanceTo(nearest) ? other : nearest,
  );
  return Math.hypot(...guess) > Math.hypot(...dye) ? guess : dye;
}
