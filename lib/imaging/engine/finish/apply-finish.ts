import { clamp } from "@/lib/domain/numbers";
import { WHOLE_CROP } from "@/lib/domain/studio/adjustments";
import { PAINT } from "@/lib/domain/studio/paint-strokes";
import type { Correct } from "@/lib/imaging/engine/colour/correction";
import { type Painted, paintOnPrint } from "@/lib/imaging/engine/paint-on-print";
import { readPlane } from "@/lib/imaging/pixels/own-files";
import {
  blur,
  brightnessOf,
  clamped,
  fromSharp,
  lumaAt,
  type Raster,
  toSharp,
} from "@/lib/imaging/pixels/raster";
import { stretchRow } from "@/lib/imaging/pixels/stretch-row";
import { inPixels } from "@/lib/imaging/pixels/tiles";

/** Of worn detail that is finer than the view, this much goes. Without the rest, skin looks like wax. */
const FINE_SHARE = 0.7;
/** In levels. No more is taken from a pixel, so a hair that the view is too coarse for stays. */
const BOLDEST_FINE_WEAR = 10;
export const NO_CHANGE = 128;

/** The finisher's answer for a print. Both planes are PNGs of one small size, in base64. */
export interface Finish {
  /** In half levels of brightness, above `NO_CHANGE`. */
  change: string;
  /** The share of the finest detail that is wear. It also speaks for detail finer than the view. */
  worn: string;
  /** The share of the enhancer's cleaning that is undone. */
  textureKept: number;
}

export const levelsOf = (change: number): number => (change - NO_CHANGE) / 2;

export interface Planes {
  change: Raster;
  worn: Raster;
}

/** Keep spares a place wholly. Any other brush has replaced the wear that the change would cancel. */
async function spare({ change, worn }: Planes, paint: Uint8Array): Promise<void> {
  const feathered = (isPainted: (brush: number) => boolean): Promise<Raster> =>
    blur({ ...change, data: paint.map((brush) => (isPainted(brush) ? 255 : 0)) }, 1);
  const [painted, kept] = await Promise.all([
    feathered((brush) => brush > 0),
    feathered((brush) => brush === PAINT.keep),
  ]);
  const [changes, shares] = [clamped(change), clamped(worn)];
  for (let index = 0; index < paint.length; index++) {
    changes[index] += ((NO_CHANGE - changes[index]) * painted.data[index]) / 255;
    shares[index] *= 1 - kept.data[index] / 255;
  }
}

/** Evens any window of `picture`, which may have any size. */
export async function finisherFor(
  picture: Raster,
  finish: Finish,
  painted: Painted = { strokes: [], photo: picture },
): Promise<Correct> {
  const [change, worn] = await Promise.all(
    [finish.change, finish.worn].map((png) => readPlane(Buffer.from(png, "base64"))),
  );
  const paint = await paintOnPrint(painted, change);
  if (paint.some(Boolean)) await spare({ change, worn }, paint);
  const box = inPixels(painted.print ?? WHOLE_CROP, picture);
  const { width, height } = change;
  const reduced = toSharp(picture).extract(box).resize({ width, height, fit: "fill" });
  const coarse = brightnessOf(await fromSharp(reduced));
  const [across, down] = [width / box.width, height / box.height];
  // A picture hardly larger than the view has no finer detail.
  const fineShare = (FINE_SHARE / 255) * clamp(1 / across - 1, 0, 1);

  return (pixels, part) => {
    const { left, top } = part?.window ?? { left: 0, top: 0 };
    const first = clamp(box.left - left, 0, pixels.width);
    const length = clamp(box.left + box.width - left, first, pixels.width) - first;
    const [changes, shares, bases] = [0, 1, 2].map(() => new Float32Array(length));
    const viewLeft = (left + first - box.left + 0.5) * across - 0.5;
    const levels = clamped(pixels);
    const end = Math.min(pixels.height, box.top + box.height - top);
    for (let y = Math.max(0, box.top - top); y < end; y++) {
      const viewY = (top + y - box.top + 0.5) * down - 0.5;
      stretchRow(change, viewY, viewLeft, across, changes);
      stretchRow(worn, viewY, viewLeft, across, shares);
      stretchRow(coarse, viewY, viewLeft, across, bases);
      for (let x = 0, at = (y * pixels.width + first) * 3; x < length; x++, at += 3) {
        const fine = lumaAt(pixels.data, at) - bases[x];
        const wear = fineShare * shares[x] * clamp(fine, -BOLDEST_FINE_WEAR, BOLDEST_FINE_WEAR);
        const lift = levelsOf(changes[x]) - wear;
        levels[at] += lift;
        levels[at + 1] += lift;
        levels[at + 2] += lift;
      }
    }
  };
}
