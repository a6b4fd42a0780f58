import sharp, { type Sharp } from "sharp";
import type { Size } from "@/lib/domain/size";
import { MARKED } from "@/lib/imaging/engine/pixels/masks";
import { type Raster, toSharp } from "@/lib/imaging/engine/pixels/raster";
import type { RgbImage } from "@/lib/imaging/rgb-image";

export type Picture = RgbImage;

/** One byte a pixel. A mask holds 0 or MARKED. */
export type Plane = Raster;

export async function fromSharp(pixels: Sharp): Promise<Raster> {
  const { data, info } = await pixels.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** Only for files that we encoded. Any other goes through decodePhoto. */
export function openOwnFile(file: Uint8Array, size?: Size): Sharp {
  const pixels = sharp(file, { ignoreIcc: true, limitInputPixels: false });
  return size ? pixels.resize(size.width, size.height, { fit: "fill" }) : pixels;
}

export async function sizeOfOwnFile(file: Uint8Array): Promise<Size> {
  const { width, height } = await openOwnFile(file).metadata();
  return { width, height };
}

export function readPicture(file: Uint8Array, size?: Size): Promise<Picture> {
  return fromSharp(openOwnFile(file, size).toColourspace("srgb"));
}

export async function readMask(file: Uint8Array, size?: Size): Promise<Plane> {
  const plane = await fromSharp(openOwnFile(file, size).toColourspace("b-w"));
  return maskWhere(plane, (index) => plane.data[index] >= MARKED / 2);
}

export function encodePng(pixels: Raster): Promise<Buffer> {
  return toSharp(pixels).png({ compressionLevel: 3 }).toBuffer();
}

export function resize(pixels: Raster, { width, height }: Size): Promise<Raster> {
  return fromSharp(toSharp(pixels).resize(width, height, { fit: "fill", kernel: "cubic" }));
}

export function blur(pixels: Raster, sigma: number): Promise<Raster> {
  return fromSharp(toSharp(pixels).blur(Math.max(0.5, sigma)));
}

/** A view of the same bytes that rounds and clamps what is written to it. */
export function clamped({ data }: Picture): Uint8ClampedArray {
  return new Uint8ClampedArray(data.buffer, data.byteOffset, data.length);
}

/** The Rec. 601 luminance of the pixel whose red byte is at `offset`. */
export function lumaAt(data: Uint8Array, offset: number): number {
  return 0.299 * data[offset] + 0.587 * data[offset + 1] + 0.114 * data[offset + 2];
}

export function maskWhere({ width, height }: Size, isMarked: (index: number) => boolean): Plane {
  const data = new Uint8Array(width * height);
  for (let index = 0; index < data.length; index++) if (isMarked(index)) data[index] = MARKED;
  return { data, width, height };
}
