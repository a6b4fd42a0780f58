import { toneRange } from "../pixels/measure";
import { lumaAt, type Raster } from "../pixels/raster";
import { meanTint } from "./tint";

const GOOD_BLACK = 12;
const GOOD_WHITE = 238;
/** More stretch than this shows stains and grain rather than picture. */
const MAX_STRETCH = 1.7;
/** The tint of a pleasant sepia, in levels. Anything beyond it is mostly yellowing. */
const GENTLE_TINT = 20;
/** Tones past the measured range bend into this many levels instead of clipping. */
const SHOULDER = 14;

function softClip(level: number): number {
  if (level < SHOULDER) return SHOULDER * Math.exp(level / SHOULDER - 1);
  return level > 255 - SHOULDER ? 255 - softClip(255 - level) : level;
}

function contrastCurve(picture: Raster): Float32Array {
  const { dark, light } = toneRange(picture);
  const [deeper, brighter] = [Math.max(0, dark - GOOD_BLACK), Math.max(0, GOOD_WHITE - light)];
  const range = Math.max(light - dark, 1);
  const allowed = Math.min(1, ((MAX_STRETCH - 1) * range) / Math.max(deeper + brighter, 1));
  const black = dark - allowed * deeper;
  const stretch = (range + allowed * (deeper + brighter)) / range;
  // A print that already spans the range keeps its pure black and white.
  const bending = Math.min(1, (stretch - 1) * 10);
  return Float32Array.from({ length: 256 }, (_, level) => {
    const stretched = black + (level - dark) * stretch;
    return stretched + bending * (softClip(stretched) - stretched);
  });
}

/**
 * Restores contrast and eases yellowing, in place. Tint is only ever scaled down, so grey stays
 * grey, sepia stays sepia and hand colouring keeps its hues.
 */
export function monochromeReviver(picture: Raster): (image: Raster) => void {
  const curve = contrastCurve(picture);
  const { red, blue } = meanTint(picture);
  const tintKept = Math.min(1, (GENTLE_TINT / Math.max(Math.hypot(red, blue), 1)) ** 0.75);
  return ({ data }) => {
    const output = new Uint8ClampedArray(data.buffer, data.byteOffset, data.length);
    for (let at = 0; at < data.length; at += 3) {
      const brightness = lumaAt(data, at);
      const base = curve[brightness] - tintKept * brightness;
      output[at] = base + tintKept * data[at];
      output[at + 1] = base + tintKept * data[at + 1];
      output[at + 2] = base + tintKept * data[at + 2];
    }
  };
}
