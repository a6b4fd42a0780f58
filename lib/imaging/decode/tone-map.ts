import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import { BYTE_OF_LIGHT, DEEP_WHITE } from "@/lib/imaging/pixels/light";
import { blankRaster, type Raster } from "@/lib/imaging/pixels/raster";

// High dynamic range, as recent phones save it, brought into a print's.

/** Numbered as in ITU-T H.273. */
const [PQ, HLG] = [16, 18];
/** In candelas a square metre: paper white, and the brightest highlight that keeps any detail. */
const [WHITE, PEAK] = [203, 1000];
/** Light below this share of white stays as it is. */
const KNEE = 0.6;
const TO_SRGB: Partial<Record<number, number[]>> = {
  9: [1.6605, -0.5876, -0.0728, -0.1246, 1.1329, -0.0083, -0.0182, -0.1006, 1.1187],
  12: [1.2249, -0.2247, 0, -0.042, 1.0419, 0, -0.0197, -0.0786, 1.0979],
};

function pqLight(signal: number): number {
  const power = signal ** (1 / 78.84375);
  return (
    (10_000 / WHITE) *
    (Math.max(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power)) ** (1 / 0.1593017578125)
  );
}

function hlgLight(signal: number): number {
  const scene =
    signal <= 0.5
      ? signal ** 2 / 3
      : (Math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
  return (PEAK / WHITE) * scene ** 1.2;
}

/** Reinhard's curve, from the knee up to the peak. */
function compressed(light: number): number {
  if (light <= KNEE) return light;
  const [over, most] = [light, PEAK / WHITE].map((value) => (value - KNEE) / (1 - KNEE));
  return Math.min(1, KNEE + ((1 - KNEE) * over * (1 + over / most ** 2)) / (1 + over));
}

export function isHighDynamicRange(transfer: number | undefined): boolean {
  return transfer === PQ || transfer === HLG;
}

export function toneMapped(
  { samples, ...size }: Size & { samples: Uint8Array | Uint16Array },
  { transfer, primaries = 1 }: { transfer?: number; primaries?: number },
): Raster {
  const length = 256 ** samples.BYTES_PER_ELEMENT;
  const lights = Float32Array.from({ length }, (_, at) =>
    (transfer === PQ ? pqLight : hlgLight)(at / (length - 1)),
  );
  const mix = TO_SRGB[primaries] ?? [1, 0, 0, 0, 1, 0, 0, 0, 1];
  const picture = blankRaster(size, 3);
  for (let at = 0; at < samples.length; at += 3) {
    const [red, green, blue] = [
      lights[samples[at]],
      lights[samples[at + 1]],
      lights[samples[at + 2]],
    ];
    // One gain for all three keeps the hue.
    const brightest = Math.max(red, green, blue, 1e-9);
    const gain = (DEEP_WHITE * compressed(brightest)) / brightest;
    for (let channel = 0; channel < 3; channel++) {
      const light =
        mix[3 * channel] * red + mix[3 * channel + 1] * green + mix[3 * channel + 2] * blue;
      picture.data[at + channel] = BYTE_OF_LIGHT[clamp(gain * light, 0, DEEP_WHITE) | 0];
    }
  }
  return picture;
}
