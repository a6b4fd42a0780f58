import sharp, { type Sharp } from "sharp";
import { fitWithin, type Size } from "@/lib/domain/size";
import { JPEG_MAX_SIDE } from "@/lib/imaging/encode-photo";
import type { Raster } from "../pixels/raster";

/** Pixels, or a JPEG or PNG that we encoded. A customer's file goes through decodePhoto first. */
export type PreviewSource = Raster | Uint8Array;

/** A progressive sRGB JPEG without metadata, never enlarged, at most `maxSide` on both sides. */
export async function makeWebCopy(source: PreviewSource, maxSide: number): Promise<Buffer> {
  const { picture } = await openScaled(source, maxSide);
  return encodeForWeb(picture);
}

/** A page shows many of these at once, so it trades a little quality for half the bytes. */
export async function makeThumbnail(source: PreviewSource, maxSide: number): Promise<Buffer> {
  const { picture } = await openScaled(source, maxSide);
  return picture.jpeg({ quality: 70, mozjpeg: true }).toBuffer();
}

export async function openScaled(
  source: PreviewSource,
  maxSide: number,
): Promise<{ picture: Sharp; size: Size }> {
  const picture = open(source);
  const size = fitWithin(await picture.metadata(), Math.min(maxSide, JPEG_MAX_SIDE));
  return { picture: picture.resize({ ...size, fit: "fill" }), size };
}

export function encodeForWeb(picture: Sharp): Promise<Buffer> {
  return picture.jpeg({ quality: 86, progressive: true }).toBuffer();
}

function open(source: PreviewSource): Sharp {
  // Our own files are sRGB already, so reading their profile would only cost time.
  if (ArrayBuffer.isView(source)) return sharp(source, { ignoreIcc: true });
  const { data, width, height } = source;
  return sharp(data, { raw: { width, height, channels: 3 } });
}

/** The longest side of each smaller copy, in pixels. */
export const SIDES = { web: 2048, watermarked: 1200, thumb: 480 };
