import sharp from "sharp";
import type { Size } from "@/lib/domain/size";
import type { CropBox } from "@/lib/domain/studio/adjustments";
import { readPicture, sizeOfOwnFile } from "@/lib/imaging/pixels/own-files";
import { clamped, toSharp } from "@/lib/imaging/pixels/raster";
import { drawWatermarkPattern } from "./watermark-pattern";
import { encodeForWeb, openScaled, type PreviewSource } from "./web-copy";

export interface WatermarkOptions {
  maxSide: number;
  /**
   * Decides the pattern. Keep it the same for one picture, or averaging its previews would wash the
   * mark out, and different between photos, or averaging those would reveal it.
   */
  seed: string;
  /** The shop's name, shown between the words PREVIEW. */
  text: string;
  /** In shares of the picture's sides. Their eyes and mouths stay clear. */
  faces?: CropBox[];
}

/** A web copy with a watermark tiled over the whole picture. */
export async function makeWatermarkedCopy(
  source: PreviewSource,
  { maxSide, seed, text, faces }: WatermarkOptions,
): Promise<Buffer> {
  const { picture, size } = await openScaled(source, maxSide);
  const pattern = await drawWatermarkPattern(size, seed, text, faces);
  return encodeForWeb(picture.composite([{ input: Buffer.from(pattern) }]));
}

export interface PatternShare {
  seed: string;
  /** How much of this pattern each pixel gets, row by row, from 0 to 255. The shares add up to 255. */
  shares: Uint8Array;
}

/** Like `makeWatermarkedCopy`, but a blend of the copies that several patterns would give. */
export async function makeBlendedCopy(
  source: PreviewSource,
  { maxSide, text, faces }: Omit<WatermarkOptions, "seed">,
  patternsAt: (size: Size) => Promise<PatternShare[]>,
): Promise<Buffer> {
  const { picture, size } = await openScaled(source, maxSide);
  const raw = { ...size, channels: 3 } as const;
  const clean = await picture.toColourspace("srgb").removeAlpha().raw().toBuffer();
  const sums = new Uint16Array(clean.length);
  for (const { seed, shares } of await patternsAt(size)) {
    if (!shares.some(Boolean)) continue;
    const pattern = Buffer.from(await drawWatermarkPattern(size, seed, text, faces));
    const marked = await sharp(clean, { raw })
      .composite([{ input: pattern }])
      .removeAlpha()
      .raw()
      .toBuffer();
    for (let at = 0; at < sums.length; at++) sums[at] += marked[at] * shares[Math.floor(at / 3)];
  }
  const blend = new Uint8ClampedArray(sums.length);
  for (let at = 0; at < sums.length; at++) blend[at] = sums[at] / 255;
  return encodeForWeb(sharp(blend, { raw }));
}

/**
 * Lays added colour over a watermarked picture. Under the mark it would be dimmed wherever the
 * letters are, and comparing the two versions would give their shape away.
 */
export async function colourWatermarkedCopy(
  watermarked: Uint8Array,
  plain: Uint8Array,
  coloured: Uint8Array,
): Promise<Buffer> {
  const size = await sizeOfOwnFile(watermarked);
  const [marked, from, to] = await Promise.all(
    [watermarked, plain, coloured].map((file) => readPicture(file, size)),
  );
  const levels = clamped(marked);
  for (let at = 0; at < levels.length; at++) levels[at] += to.data[at] - from.data[at];
  return encodeForWeb(toSharp(marked));
}
