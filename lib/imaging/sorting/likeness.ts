import { blurred, levelsOf, seenThrough } from "@/lib/imaging/pixels/field-filters";
import { turningBack } from "@/lib/imaging/pixels/affine";
import { type Field, fieldOf, meanOf, pooled } from "@/lib/imaging/pixels/fields";
import { brightnessOf, type Raster, resize } from "@/lib/imaging/pixels/raster";

/** Both are square whatever the picture's shape, so that a quarter turn keeps their size. */
const LEVELS = { width: 96, height: 96 };
const OUTLINE = { width: 12, height: 12 };

/** All that is kept of a picture to know a copy of it: two grey miniatures, in base 64. */
export interface Likeness {
  /** Small enough to search a whole account by. */
  outline: string;
  levels: string;
}

const pack = (levels: Uint8Array): string => Buffer.from(levels).toString("base64");

export function unpackLevels({ levels }: Likeness): Field {
  return levelsOf({ ...LEVELS, data: Buffer.from(levels, "base64") });
}

export async function likenessOf(picture: Raster): Promise<Likeness> {
  const plane = brightnessOf(await resize(picture, LEVELS));
  const cells = pooled(levelsOf(plane), LEVELS.width / OUTLINE.width);
  // Ranks stay as they are when a scanner's software lightens or darkens a picture.
  const sorted = cells.values.toSorted();
  const ranks = blurred(
    fieldOf(cells, (at) => sorted.indexOf(cells.values[at])),
    0.5,
  );
  return { outline: pack(Uint8Array.from(ranks.values, Math.round)), levels: pack(plane.data) };
}

/** Scaled so that the sum of two outlines' products is their correlation. */
function unpackOutline(outline: string): Field {
  const ranks = levelsOf({ ...OUTLINE, data: Buffer.from(outline, "base64") });
  const mean = meanOf(ranks);
  const centred = ranks.values.map((rank) => rank - mean);
  const length = Math.hypot(...centred) + 1e-6;
  return { ...OUTLINE, values: centred.map((rank) => rank / length) };
}

export const turned = (square: Field, quarters: number): Field =>
  seenThrough(square, turningBack(square, quarters), square);

/** How well another outline agrees with this one, from -1 to 1, when this one is turned to fit. */
export function outlineMatcher(
  outline: string,
): (other: string) => { agreement: number; quarters: number } {
  const ways = [0, 1, 2, 3].map((quarters) => turned(unpackOutline(outline), quarters).values);
  return (other) => {
    const theirs = unpackOutline(other).values;
    const agreements = ways.map((ours) =>
      ours.reduce((sum, rank, at) => sum + rank * theirs[at], 0),
    );
    const agreement = Math.max(...agreements);
    return { agreement, quarters: agreements.indexOf(agreement) };
  };
}
