import { fieldOf, spreadOut } from "@/lib/imaging/pixels/fields";
import { forEachMarked, grow, maskOf, maskWhere, regionsOf } from "@/lib/imaging/pixels/masks";
import { boxAround, type Outline, pixelsInside, widened } from "@/lib/imaging/pixels/outlines";
import { lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import { readBox, writeCore } from "@/lib/imaging/pixels/tiles";
import { type Face, featuresOf, scaledFace } from "../faces/face";
import { chanceOf } from "./mark-chance";

/** On a feature, only this chance outweighs the likelihood that a thing belongs there. */
const BEYOND_DOUBT = 0.85 * 255;
/** In eye gaps: how far a feature can lie outside its outline, on a small or turned face. */
const LEEWAY = 0.07;
/** In levels. A smaller difference from the surroundings is grain. */
const VISIBLE = 6;

export interface Sitters {
  photo: Raster;
  faces: Face[];
  /** The chance that each pixel shows a person. Null without DINOv2. */
  people?: Raster | null;
  isNegative?: boolean;
}

/** A face and its surroundings, with the pixels that are about to be repainted. */
interface Head extends Omit<Sitters, "faces"> {
  face: Face;
  chance: Raster;
  repainted: Raster;
}

/** How much lighter each pixel is than the sound ones around the marks would make it, in a positive. */
function departures({ photo, repainted, isNegative }: Head): Float32Array {
  const brightness = fieldOf(photo, (index) => lumaAt(photo.data, index * 3));
  const isSound = fieldOf(photo, (index) => (repainted.data[index] ? 0 : 1));
  const expected = spreadOut(brightness, isSound).values;
  const sign = isNegative ? -1 : 1;
  return brightness.values.map((level, index) => sign * (level - expected[index]));
}

/** Of each piece that lies mostly within the outlines and is not surely damage, the part within. */
function belongingTo(outlines: Outline[], pieces: Raster, chance: Raster): number[][] {
  const inside = maskOf(
    pieces,
    outlines.map((outline) => pixelsInside(outline, pieces)),
  );
  return regionsOf(pieces, 1).flatMap((piece) => {
    const part = piece.filter((index) => inside.data[index]);
    return 2 * part.length >= piece.length && chanceOf(part, chance) < BEYOND_DOUBT ? [part] : [];
  });
}

function spareOwnPixels(head: Head): void {
  const { face, chance, repainted } = head;
  const lighter = departures(head);
  const spare = (index: number) => {
    if (chance.data[index] < BEYOND_DOUBT) repainted.data[index] = 0;
  };

  // A glint and teeth are as pale as a crack, but they end at the lids and the lips.
  const { eyes, mouth } = face.landmarks;
  belongingTo([...eyes, mouth], repainted, chance)
    .flat()
    .forEach(spare);

  // All else that draws a feature is dark. A dark crack runs on across the skin, and so it goes.
  const dark = maskWhere(chance, (at) => repainted.data[at] > 0 && lighter[at] < -VISIBLE);
  const features = featuresOf(face).map(({ outline }) => widened(outline, LEEWAY * face.eyeGap));
  const strokes = maskOf(dark, belongingTo(features, dark, chance));
  forEachMarked(grow(strokes, 2), (index) => lighter[index] < VISIBLE && spare(index));
}

/** Takes what still shows of each eye, nose and mouth out of the mask, and leaves what crosses them. */
export function spareFeatures(
  mask: Raster,
  chance: Raster,
  { photo, faces, isNegative }: Sitters,
): void {
  for (const face of faces) {
    const box = boxAround(widened(face.landmarks.oval, face.eyeGap), photo);
    const repainted = readBox(mask, box);
    if (!repainted.data.some(Boolean)) continue;
    spareOwnPixels({
      face: scaledFace(face, 1, { left: -box.left, top: -box.top }),
      photo: readBox(photo, box),
      chance: readBox(chance, box),
      repainted,
      isNegative,
    });
    writeCore(mask, repainted, { core: box, window: box });
  }
}
