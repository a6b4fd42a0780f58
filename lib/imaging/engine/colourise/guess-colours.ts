import type { Look } from "@/lib/imaging/engine/look-at";
import { colourist } from "@/lib/imaging/engine/models";
import { labAt } from "@/lib/imaging/pixels/lab";
import { areaOf, type Raster } from "@/lib/imaging/pixels/raster";
import { resample } from "@/lib/imaging/pixels/resample";
import { chooseDye } from "./choose-dye";
import { findGarments, type Garment, typicalOf } from "./find-garments";
import { packed, type Palette, STEPS, tint } from "./palette";

const PIXELS_PER_PATCH = 8;
/** Of the largest garment. A smaller one may be its shadow, which must not get another colour. */
const LEAST_DYED = 0.15;

/** Gives each garment one colour in `chroma`, whose size `grey` has. */
function dyeGarments(chroma: Float32Array, grey: Raster, garments: Garment[]): Palette["garments"] {
  const [numbers, shares] = [new Float32Array(areaOf(grey)), new Float32Array(areaOf(grey))];
  for (const [index, garment] of garments.entries()) {
    const places = [...garment.keys()];
    const [lightness] = labAt(new Uint8Array(typicalOf(grey.data, 3, places)), 0);
    const [a, b] = typicalOf(chroma, 2, places);
    const isDyed = garment.size >= LEAST_DYED * garments[0].size;
    const dye = isDyed ? chooseDye([lightness, a, b]) : [a, b];
    for (const [place, share] of garment) {
      // A white collar or a highlight shows little of the dye around it.
      const depth = Math.min(1, (101 - labAt(grey.data, 3 * place)[0]) / (101 - lightness));
      [numbers[place], shares[place]] = [index + 1, share * depth];
      tint(chroma, place, dye, shares[place]);
    }
  }
  return { numbers: packed(numbers), shares: packed(shares, STEPS.share) };
}

/** `mended` is the picture that `look` described, after its repair. Undefined without DINOv2. */
export async function guessColours(
  mended: Raster,
  { grid, description }: Look,
): Promise<Palette | undefined> {
  if (!description) return undefined;
  const view = await resample(mended, {
    width: grid.width * PIXELS_PER_PATCH,
    height: grid.height * PIXELS_PER_PATCH,
  });
  const { chroma, kinship, clothes } = await colourist.run({ pixels: view, description });
  const grey = await resample(view, clothes);
  const garments = dyeGarments(chroma.data, grey, findGarments(clothes, kinship.data));
  return {
    height: clothes.height,
    width: clothes.width,
    chroma: packed(chroma.data, STEPS.chroma),
    kinship: packed(kinship.data, STEPS.kinship),
    garments,
  };
}
