import { clamp, sum } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import type { ColourHint } from "@/lib/domain/studio/edits";
import { labAt } from "@/lib/imaging/pixels/lab";
import { regionsOf } from "@/lib/imaging/pixels/masks";
import { areaOf, blankRaster } from "@/lib/imaging/pixels/raster";
import { kinChance, type Palette, STEPS, tint, unpacked } from "./palette";

/** A place takes none of a hint's colour at the first chance of being kin to it, and all at the second. */
const KIN = { from: 0.25, to: 0.5 };
/** Dyed cloth is less vivid than a swatch. */
const VIVIDNESS = 0.7;

interface Planes extends Size {
  kinship: Float32Array;
  garmentNumbers: Float32Array;
  garmentShares: Float32Array;
}

/** Each place's share in a hint that is on no garment: what is kin to it and hangs together with it. */
function kinOf(place: number, { kinship, garmentNumbers, ...size }: Planes): Float32Array {
  const traitCount = kinship.length / areaOf(size);
  const traits = kinship.subarray(place * traitCount, (place + 1) * traitCount);
  const chances = blankRaster(size, 1);
  for (let other = 0; other < chances.data.length; other++)
    if (!garmentNumbers[other]) chances.data[other] = 255 * kinChance(kinship, other, traits);
  // A sitter may part a wall, and leaves pieces that are clearly kin.
  const isClearlyKin = (region: number[]) =>
    sum(region.map((other) => chances.data[other])) > 0.6 * 255 * region.length;
  const shares = new Float32Array(areaOf(size));
  for (const region of regionsOf(chances, KIN.from * 255)) {
    if (!region.includes(place) && !isClearlyKin(region)) continue;
    for (const other of region)
      shares[other] = clamp((chances.data[other] / 255 - KIN.from) / (KIN.to - KIN.from), 0, 1);
  }
  return shares;
}

function reachOf(place: number, planes: Planes): Float32Array {
  const { garmentNumbers, garmentShares } = planes;
  const own = garmentNumbers[place];
  if (!own) return kinOf(place, planes);
  return garmentShares.map((share, other) => (garmentNumbers[other] === own ? share : 0));
}

/** The palette's chroma, with the customer's colours. Hints are in shares of its sides, and the later one wins. */
export function followHints(palette: Palette, hints: ColourHint[]): Float32Array {
  const { width, height, garments } = palette;
  const planes = {
    width,
    height,
    kinship: unpacked(palette.kinship, STEPS.kinship),
    garmentNumbers: unpacked(garments?.numbers ?? ""),
    garmentShares: unpacked(garments?.shares ?? "", STEPS.share),
  };
  const chroma = unpacked(palette.chroma, STEPS.chroma);
  for (const { x, y, colour } of hints) {
    const place =
      clamp(Math.floor(y * height), 0, height - 1) * width +
      clamp(Math.floor(x * width), 0, width - 1);
    const [, ...swatch] = labAt(Buffer.from(colour.slice(1), "hex"), 0);
    const wanted = swatch.map((value) => VIVIDNESS * value);
    reachOf(place, planes).forEach((share, other) => tint(chroma, other, wanted, share));
  }
  return chroma;
}
