import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import {
  blankRaster,
  GREEN_PER_BLUE,
  GREEN_PER_RED,
  lumaAt,
  type Raster,
} from "@/lib/imaging/pixels/raster";
import { resizedStrips } from "@/lib/imaging/pixels/strips";

/** How far red and blue lie from the brightness, along one row. */
interface Tints {
  red: Float32Array;
  blue: Float32Array;
}

/** For each new position, the two old ones around it and the share that the second has in it. */
interface Neighbours {
  before: Int32Array;
  after: Int32Array;
  share: Float32Array;
}

const mix = (first: number, second: number, share: number) => first + share * (second - first);

function neighboursAlong(oldLength: number, length: number): Neighbours {
  const centres = Array.from({ length }, (_, at) =>
    clamp(((at + 0.5) * oldLength) / length - 0.5, 0, oldLength - 1),
  );
  return {
    before: Int32Array.from(centres, Math.floor),
    after: Int32Array.from(centres, Math.ceil),
    share: Float32Array.from(centres, (centre) => centre % 1),
  };
}

function widenTints(row: Uint8Array, { before, after, share }: Neighbours, { red, blue }: Tints) {
  for (let x = 0; x < share.length; x++) {
    const left = before[x] * 3;
    const right = after[x] * 3;
    const brightness = mix(lumaAt(row, left), lumaAt(row, right), share[x]);
    red[x] = mix(row[left], row[right], share[x]) - brightness;
    blue[x] = mix(row[left + 2], row[right + 2], share[x]) - brightness;
  }
}

/** Gives any row's tints at `width`. Only the last two are kept, so ask from the top down. */
function tintRows(picture: Raster, width: number): (y: number) => Tints {
  const across = neighboursAlong(picture.width, width);
  const kept = [0, 1].map(() => ({
    y: -1,
    red: new Float32Array(width),
    blue: new Float32Array(width),
  }));
  return (y) => {
    const tints = kept[y % kept.length];
    if (tints.y !== y) widenTints(picture.data.subarray(y * picture.width * 3), across, tints);
    tints.y = y;
    return tints;
  };
}

function colourRow(
  row: Uint8ClampedArray,
  brightness: Uint8Array,
  above: Tints,
  below: Tints,
  share: number,
): void {
  const { red: redAbove, blue: blueAbove } = above;
  const { red: redBelow, blue: blueBelow } = below;
  for (let x = 0, at = 0; x < brightness.length; x++, at += 3) {
    const level = brightness[x];
    const red = mix(redAbove[x], redBelow[x], share);
    const blue = mix(blueAbove[x], blueBelow[x], share);
    row[at] = level + red;
    row[at + 1] = level - GREEN_PER_RED * red - GREEN_PER_BLUE * blue;
    row[at + 2] = level + blue;
  }
}

/**
 * The eye finds detail in brightness, so plainly enlarged colour is laid under the model's. Having
 * sharp enlarge the colour is slower, and shifts it by half a pixel.
 */
export async function enlarge(restored: Raster, fineBrightness: Raster, size: Size) {
  const { width, height } = size;
  const tintsAt = tintRows(restored, width);
  const down = neighboursAlong(restored.height, height);
  const enlarged = blankRaster(size, 3);

  for await (const { strip, top } of resizedStrips(fineBrightness, size)) {
    for (let y = top; y < top + strip.height; y++) {
      const row = new Uint8ClampedArray(enlarged.data.buffer, y * width * 3, width * 3);
      const brightness = strip.data.subarray((y - top) * width, (y - top + 1) * width);
      colourRow(row, brightness, tintsAt(down.before[y]), tintsAt(down.after[y]), down.share[y]);
    }
  }
  return enlarged;
}
