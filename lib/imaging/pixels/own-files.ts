import sharp, { type Sharp } from "sharp";
import type { Size } from "@/lib/domain/size";
import { MARKED, maskAbove } from "./masks";
import { fromSharp, type Raster } from "./raster";

/** Only for files that we encoded. Any other goes through decodePhoto. */
export function openOwnFile(file: Uint8Array, size?: Size): Sharp {
  const pixels = sharp(file, { ignoreIcc: true, limitInputPixels: false });
  return size ? pixels.resize(size.width, size.height, { fit: "fill" }) : pixels;
}

export async function sizeOfOwnFile(file: Uint8Array): Promise<Size> {
  const { width, height } = await openOwnFile(file).metadata();
  return { width, height };
}

export function readPicture(file: Uint8Array, size?: Size): Promise<Raster> {
  return fromSharp(openOwnFile(file, size).toColourspace("srgb"));
}

export function readPlane(file: Uint8Array, size?: Size): Promise<Raster> {
  return fromSharp(openOwnFile(file, size).toColourspace("b-w"));
}

export async function readMask(file: Uint8Array, size?: Size): Promise<Raster> {
  return maskAbove(await readPlane(file, size), MARKED / 2);
}
