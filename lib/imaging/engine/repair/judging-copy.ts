import { samplePixels } from "../pixels/measure";
import { longSideOf, lumaAt, type Raster, shrinkTo } from "../pixels/raster";

const LONG_SIDES = [1280, 900, 640];
/** Sharp photos measure 0.4 to 0.6, and a picture with nothing finer than four pixels about 0.3. */
const CRISP = 0.4;

/** How much brightness bends over one pixel, against how much over two. */
function crispness(image: Raster): number {
  const indexes = samplePixels(image, undefined, 2);
  const brightness = (index: number) => lumaAt(image.data, index * 3);
  const bending = (reach: number) => {
    let energy = 1;
    for (const index of indexes) {
      for (const step of [reach, reach * image.width]) {
        energy +=
          (brightness(index - step) + brightness(index + step) - 2 * brightness(index)) ** 2;
      }
    }
    return energy;
  };
  return Math.sqrt(bending(1) / bending(2));
}

/**
 * The photo at its own scale, whatever the scanner's resolution: the largest copy whose pixels all
 * hold detail. It is `image` itself when that is small enough.
 */
export async function judgingCopy(image: Raster): Promise<Raster> {
  let copy = await shrinkTo(image, LONG_SIDES[0]);
  for (const side of LONG_SIDES.slice(1)) {
    if (longSideOf(copy) > side && crispness(copy) < CRISP) copy = await shrinkTo(image, side);
  }
  return copy;
}
