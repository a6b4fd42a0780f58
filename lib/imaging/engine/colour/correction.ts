import type { Size } from "@/lib/domain/size";
import type { Raster } from "@/lib/imaging/pixels/raster";
import type { Box } from "@/lib/imaging/pixels/tiles";

/** Corrects pixels in place: a whole photo at any size, or the `window` of one. */
export type Correct = (pixels: Raster, part?: { window: Box; photo: Size }) => void;

/** A small raster as plain data, which a plan can store. */
export type PlainRaster = Size & { data: number[] };

export function plainCopyOf({ width, height, data }: Raster): PlainRaster {
  return { width, height, data: [...data] };
}

/** Where the pixels given to a `Correct` lie on a small view of the photo, for `stretchRow`. */
export function placeOnView(view: Size, ...[pixels, part]: Parameters<Correct>) {
  const { left, top } = part?.window ?? { left: 0, top: 0 };
  const photo = part?.photo ?? pixels;
  const [across, down] = [view.width / photo.width, view.height / photo.height];
  const rowAt = (y: number) => (top + y + 0.5) * down - 0.5;
  return { left: (left + 0.5) * across - 0.5, across, rowAt };
}

/** One curve for each channel, then a mix of the channels. It treats every pixel alike. */
export interface Correction {
  /** 256 levels for red, then green, then blue. */
  curves: number[];
  /** Three rows of three, one row for each output channel. */
  mix: number[];
}

export const NO_MIX = [1, 0, 0, 0, 1, 0, 0, 0, 1];

/** `strength` runs from 0, no change, to 1, the whole correction. */
export function weakened({ curves, mix }: Correction, strength: number): Correction {
  return {
    curves: curves.map((level, at) => (at % 256) + strength * (level - (at % 256))),
    mix: mix.map((weight, at) => NO_MIX[at] + strength * (weight - NO_MIX[at])),
  };
}

export function averaged(corrections: Correction[]): Correction {
  const meanOf = (part: keyof Correction) =>
    corrections[0][part].map(
      (_, at) => corrections.reduce((sum, each) => sum + each[part][at], 0) / corrections.length,
    );
  return { curves: meanOf("curves"), mix: meanOf("mix") };
}

export function applyCorrection({ data }: Raster, { curves, mix }: Correction): void {
  const output = new Uint8ClampedArray(data.buffer, data.byteOffset, data.length);
  const [rr, rg, rb, gr, gg, gb, br, bg, bb] = mix;
  for (let at = 0; at < data.length; at += 3) {
    const red = curves[data[at]];
    const green = curves[256 + data[at + 1]];
    const blue = curves[512 + data[at + 2]];
    output[at] = rr * red + rg * green + rb * blue;
    output[at + 1] = gr * red + gg * green + gb * blue;
    output[at + 2] = br * red + bg * green + bb * blue;
  }
}
