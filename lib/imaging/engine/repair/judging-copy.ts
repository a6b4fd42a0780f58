import { samplePixels } from "../pixels/measure";
import { longSideOf, lumaAt, type Raster, shrinkTo } from "../pixels/raster";

const LONG_SIDES = [1280, 900, 640];
/**
 * Sharp photos measure 0.4 to 0.6, and a picture with nothing finer than four pixels about 0.3.
 * Grain is crisp even where the picture is soft, so strong edges are judged apart.
 */
const CRISP = { overall: 0.4, atEdges: 0.355 };

/** How much brightness bends over `reach` pixels. In fourth powers, edges outweigh grain. */
function bending(image: Raster, reach: number): typeof CRISP {
  const brightness = (index: number) => lumaAt(image.data, index * 3);
  let [squares, fourthPowers] = [1, 1];
  for (const index of samplePixels(image, undefined, 2)) {
    for (const step of [reach, reach * image.width]) {
      const bend = brightness(index - step) + brightness(index + step) - 2 * brightness(index);
      const square = bend * bend;
      squares += square;
      fourthPowers += square * square;
    }
  }
  return { overall: squares ** (1 / 2), atEdges: fourthPowers ** (1 / 4) };
}

function isSoft(image: Raster): boolean {
  const [fine, coarse] = [bending(image, 1), bending(image, 2)];
  return (
    fine.overall / coarse.overall < CRISP.overall || fine.atEdges / coarse.atEdges < CRISP.atEdges
  );
}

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
