import type { RestorationReport } from "@/lib/domain/results/report";
import { samplePixels } from "@/lib/imaging/pixels/measure";
import { lumaAt, type Raster } from "@/lib/imaging/pixels/raster";

/** How far red and blue lie from the brightness, in levels. */
export interface Tint {
  red: number;
  blue: number;
}

const TONE_BANDS = 32;
const VISIBLE_CAST = 5;
/** Each cast's direction on the circle where 0 degrees is red and 90 is blue. */
const CAST_ANGLES = { red: -15, yellow: -70, green: -150, blue: 120, purple: 45 } as const;

export function tintAt({ data }: Raster, index: number): Tint {
  const brightness = lumaAt(data, index * 3);
  return { red: data[index * 3] - brightness, blue: data[index * 3 + 2] - brightness };
}

export function meanTint(picture: Raster, indexes = samplePixels(picture)): Tint {
  const total = { red: 0, blue: 0 };
  for (const index of indexes) {
    const { red, blue } = tintAt(picture, index);
    total.red += red;
    total.blue += blue;
  }
  return { red: total.red / indexes.length, blue: total.blue / indexes.length };
}

/** In a toned print, tint follows from brightness. This is the colour left over, in levels. */
export function colourBeyondToning(picture: Raster): number {
  const indexes = samplePixels(picture);
  const bands = Array.from({ length: TONE_BANDS }, (): number[] => []);
  for (const index of indexes) {
    bands[Math.floor((lumaAt(picture.data, index * 3) * TONE_BANDS) / 256)].push(index);
  }
  let squares = 0;
  for (const band of bands) {
    const toning = meanTint(picture, band);
    for (const index of band) {
      const { red, blue } = tintAt(picture, index);
      squares += (red - toning.red) ** 2 + (blue - toning.blue) ** 2;
    }
  }
  return Math.sqrt(squares / indexes.length);
}

export function castRemoved(before: Raster, after: Raster): RestorationReport["colour"]["cast"] {
  const [was, is] = [meanTint(before), meanTint(after)];
  const [red, blue] = [was.red - is.red, was.blue - is.blue];
  // A correction that only deepens the picture's own colour takes no cast out.
  if (Math.hypot(red, blue) < VISIBLE_CAST || red * was.red + blue * was.blue <= 0) return null;
  const nearness = (cast: keyof typeof CAST_ANGLES) =>
    Math.cos(Math.atan2(blue, red) - (CAST_ANGLES[cast] * Math.PI) / 180);
  const casts = Object.keys(CAST_ANGLES) as (keyof typeof CAST_ANGLES)[];
  return casts.reduce((best, cast) => (nearness(cast) > nearness(best) ? cast : best));
}
