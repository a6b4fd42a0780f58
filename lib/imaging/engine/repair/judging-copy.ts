import { samplePixels } from "../pixels/measure";
import { longSideOf, lumaAt, type Raster, shrinkTo } from "../pixels/raster";

const LONG_SIDES = [1280, 900, 640];
/**
 * Sharp photos measure 0.4 to 0.6, and a picture with nothing finer than four pixels about 0.3.
 * Grain is crisp even where the picture is soft, and with the higher power edges outweigh it.
 */
const CRISP = [
  { power: 2, least: 0.4 },
  { power: 4, least: 0.355 },
];

/** How much brightness bends over one pixel, against how much over two. */
function crispness(image: Raster, power: number): number {
  const indexes = samplePixels(image, undefined, 2);
  const brightness = (index: number) => lumaAt(image.data, index * 3);
  const bending = (reach: number) => {
    let energy = 1;
    for (const index of indexes) {
      for (const step of [reach, reach * image.width]) {
        energy +=
          (brightness(index - step) + brightness(index + step) - 2 * brightness(index)) ** power;
      }
    }
    return energy;
  };
  return (bending(1) / bending(2)) ** (1 / power);
}

const isSoft = (image: Raster) => CRISP.some(({ power, least }) => crispness(image, power) < least);

/**
 * The photo at its own scale, whatever the scanner's resolution: the largest copy whose pixels all
 * hold detail. It is `image` itself when that is small enough.
 */
export async function judgingCopy(image: Raster): Promise<Raster> {
  let copy = await shrinkTo(image, LONG_SIDES[0]);
  for (const side of LONG_SIDES.slice(1)) {
    if (longSideOf(copy) > side && isSoft(copy)) copy = await shrinkTo(image, side);
  }
  return copy;
}
