import sharp, { type Sharp } from "sharp";
import { fitWithin, type Size } from "@/lib/domain/size";

/** Bytes row by row: three a pixel for an upright sRGB picture, one for a plane or a mask of 0 and 255. */
export interface Raster extends Size {
  data: Uint8Array;
}

export const areaOf = ({ width, height }: Size) => width * height;
export const channelsOf = (raster: Raster) => (raster.data.length === areaOf(raster) ? 1 : 3);

export function blankRaster({ width, height }: Size, channels: 1 | 3): Raster {
  return { data: new Uint8Array(width * height * channels), width, height };
}

export function copyRaster({ data, width, height }: Raster): Raster {
  return { data: new Uint8Array(data), width, height };
}

/** A view of the same bytes that rounds and clamps what is written to it. */
export function clamped({ data }: Raster): Uint8ClampedArray {
  return new Uint8ClampedArray(data.buffer, data.byteOffset, data.length);
}

/** The brightness of the pixel whose red byte is at `offset`. */
export function lumaAt(data: Uint8Array, offset: number): number {
  return (77 * data[offset] + 150 * data[offset + 1] + 29 * data[offset + 2] + 128) >> 8;
}

/** Rec. 601, unrounded, for where whole levels would shift a picture's tones. */
export function luma601(data: Uint8Array, offset: number): number {
  return 0.299 * data[offset] + 0.587 * data[offset + 1] + 0.114 * data[offset + 2];
}

/** A plane's level under that pixel of a picture of another size. */
export function levelUnder(plane: Raster, index: number, { width, height }: Size): number {
  const x = Math.floor((((index % width) + 0.5) * plane.width) / width);
  const y = Math.floor(((Math.floor(index / width) + 0.5) * plane.height) / height);
  return plane.data[y * plane.width + x];
}

export function brightnessOf(picture: Raster): Raster {
  const plane = blankRaster(picture, 1);
  const [{ data }, levels] = [picture, plane.data];
  for (let index = 0; index < levels.length; index++) levels[index] = lumaAt(data, index * 3);
  return plane;
}

/** What green gives up for each level of red and of blue, so that `lumaAt` stays the same. */
export const GREEN_PER_RED = 77 / 150;
export const GREEN_PER_BLUE = 29 / 150;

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

export async function fromSharp(pixels: Sharp): Promise<Raster> {
  const { data, info } = await pixels.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** Returns `raster` itself when it already has that size. */
export async function resize(
  raster: Raster,
  { width, height }: Size,
  kernel: "lanczos3" | "cubic" | "linear" = "lanczos3",
): Promise<Raster> {
  if (width === raster.width && height === raster.height) return raster;
  return fromSharp(toSharp(raster).resize({ width, height, fit: "fill", kernel }));
}

export function shrinkTo(raster: Raster, longSide: number): Promise<Raster> {
  return resize(raster, fitWithin(raster, longSide));
}

export function blur(raster: Raster, sigma: number): Promise<Raster> {
  return fromSharp(toSharp(raster).blur(Math.max(0.5, sigma)));
}

export function encodePng(raster: Raster): Promise<Buffer> {
  return toSharp(raster).png({ compressionLevel: 3 }).toBuffer();
}
