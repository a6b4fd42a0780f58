import sharp, { type Sharp } from "sharp";
import type { Size } from "@/lib/domain/size";

/** Bytes row by row: one a pixel for a plane, three for a picture. Masks hold 0 or 255. */
export interface Raster extends Size {
  data: Uint8Array;
}

export const areaOf = ({ width, height }: Size) => width * height;
export const longSideOf = ({ width, height }: Size) => Math.max(width, height);
export const channelsOf = (raster: Raster) => (raster.data.length === areaOf(raster) ? 1 : 3);

export function blankRaster({ width, height }: Size, channels: 1 | 3): Raster {
  return { data: new Uint8Array(width * height * channels), width, height };
}

export function copyRaster({ data, width, height }: Raster): Raster {
  return { data: new Uint8Array(data), width, height };
}

/** The brightness of the pixel whose red byte is at `offset`. */
export function lumaAt(data: Uint8Array, offset: number): number {
  return (77 * data[offset] + 150 * data[offset + 1] + 29 * data[offset + 2] + 128) >> 8;
}

/** What green gives up for each level of red and of blue, so that `lumaAt` stays the same. */
export const GREEN_PER_RED = 77 / 150;
export const GREEN_PER_BLUE = 29 / 150;

export function withLongSide(size: Size, longSide: number): Size {
  const scaled = (side: number) => Math.max(1, Math.round((side * longSide) / longSideOf(size)));
  return { width: scaled(size.width), height: scaled(size.height) };
}

/** The nearest size whose sides are multiples of a model's stride. */
export function onGrid({ width, height }: Size, stride: number): Size {
  const snapped = (side: number) => Math.max(stride, Math.round(side / stride) * stride);
  return { width: snapped(width), height: snapped(height) };
}

export function toSharp(raster: Raster): Sharp {
  const { data, width, height } = raster;
  const channels = channelsOf(raster);
  const pixels = sharp(data, { raw: { width, height, channels }, limitInputPixels: false });
  return channels === 1 ? pixels.toColourspace("b-w") : pixels;
}

/** Returns `raster` itself when it already has that size. */
export async function resize(
  raster: Raster,
  { width, height }: Size,
  kernel: "lanczos3" | "linear" = "lanczos3",
): Promise<Raster> {
  if (width === raster.width && height === raster.height) return raster;
  const resized = toSharp(raster).resize({ width, height, fit: "fill", kernel });
  return { data: await resized.raw().toBuffer(), width, height };
}

export function shrinkTo(raster: Raster, longSide: number): Promise<Raster> {
  return resize(raster, withLongSide(raster, Math.min(longSide, longSideOf(raster))));
}

export function encodeMask(mask: Raster): Promise<Buffer> {
  return toSharp(mask).png({ compressionLevel: 3 }).toBuffer();
}
