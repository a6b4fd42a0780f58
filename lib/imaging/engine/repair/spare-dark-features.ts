import { grow, marksOutside, maskOf, regionsOf } from "../pixels/masks";
import { lumaAt, type Raster } from "../pixels/raster";
import { meanOf } from "./certainty";
import { fillDamage } from "./fill-damage";

/** A feature is this many levels darker than its fill, this many pixels large, and under this chance. */
const FEATURE = { darker: 12, pixels: 30, chance: 0.6 };
/** The mask is grown later, and a feature's soft rim would go with it. */
const RIM = 1;

/**
 * Flakes around an eye join it into one mark, which is judged as a whole. So on a face, a dark part
 * of a mark must be sure by itself.
 */
export async function spareDarkFeatures<Mark extends { pixels: number[] }>(
  photo: Raster,
  chance: Raster,
  faces: number[][],
  marks: Mark[],
): Promise<Mark[]> {
  const inFace = maskOf(photo, faces).data;
  const onFaces = marks.map(({ pixels }) => pixels.filter((index) => inFace[index]));
  const filled = await fillDamage(photo, grow(maskOf(photo, onFaces)));
  const isDark = (index: number) =>
    lumaAt(filled.data, index * 3) - lumaAt(photo.data, index * 3) > FEATURE.darker;
  const features = regionsOf(maskOf(photo, [onFaces.flat().filter(isDark)]), 1).filter(
    (part) => part.length >= FEATURE.pixels && meanOf(chance, part) < FEATURE.chance,
  );
  return marksOutside(marks, grow(maskOf(photo, features), RIM));
}
