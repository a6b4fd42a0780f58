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
}

/** A web copy with a watermark tiled over the whole picture. */
export async function makeWatermarkedCopy(
  source: PreviewSource,
  { maxSide, seed, text }: WatermarkOptions,
): Promise<Buffer> {
  const { picture, size } = await openScaled(source, maxSide);
  const pattern = await drawWatermarkPattern(size, seed, text);
  return encodeForWeb(picture.composite([{ input: Buffer.from(pattern) }]));
}
