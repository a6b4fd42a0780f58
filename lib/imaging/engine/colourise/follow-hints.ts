import { clamp, sum } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import type { ColourHint } from "@/lib/domain/studio/edits";
import { labAt } from "@/lib/imaging/pixels/lab";
import { regionsOf } from "@/lib/imaging/pixels/masks";
import { blankRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { type Palette, STEPS, unpacked } from "./guess-colours";

/** A place takes none of a hint's colour at the first chance of being kin to it, and all at the second. */
const KIN = { from: 0.25, to: 0.5 };
/** Dyed cloth is less vivid than a swatch. */
const VIVIDNESS = 0.7;
const KINSHIP_WIDTH = 9;

/** What hangs together with the hinted place, so that a blue dress does not turn a like wall blue. */
function kinOf(
  place: number,
  kinship: Float32Array,
  size: Size,
): { places: number[]; chances: Raster } {
  const chances = blankRaster(size, 1);
  for (let other = 0; other < chances.data.length; other++) {
    let squares = 0;
    for (let at = 0; at < KINSHIP_WIDTH; at++)
      squares += (kinship[place * KINSHIP_WIDTH + at] - kinship[other * KINSHIP_WIDTH + at]) ** 2;
    chances.data[other] = 255 * Math.exp(-squares);
  }
  const regions = regionsOf(chances, KIN.from * 255);
  const own = regions.find((region) => region.includes(place)) ?? [];
  // An arm or a belt may part a garment, and leaves pieces that are clearly kin.
  const isClearlyKin = (region: number[]) =>
    sum(region.map((other) => chances.data[other])) > 0.6 * 255 * region.length;
  return {
    places: regions.filter((region) => region === own || isClearlyKin(region)).flat(),
    chances,
  };
}

/** The palette's chroma, with the customer's colours. Hints are in shares of its sides, and the later one wins. */
export function followHints(palette: Palette, hints: ColourHint[]): Float32Array {
  const { width, height } = palette;
  const [chroma, kinship] = [
    unpacked(palette.chroma, STEPS.chroma),
    unpacked(palette.kinship, STEPS.kinship),
  ];
  for (const { x, y, colour } of hints) {
    const place =
      clamp(Math.floor(y * height), 0, height - 1) * width +
      clamp(Math.floor(x * width), 0, width - 1);
    const [, ...wanted] = labAt(Buffer.from(colour.slice(1), "hex"), 0);
    const { places, chances } = kinOf(place, kinship, palette);
    for (const other of places) {
      const share = clamp((chances.data[other] / 255 - KIN.from) / (KIN.to - KIN.from), 0, 1);
      for (const axis of [0, 1])
        chroma[2 * other + axis] += share * (VIVIDNESS * wanted[axis] - chroma[2 * other + axis]);
    }
  }
  return chroma;
}
