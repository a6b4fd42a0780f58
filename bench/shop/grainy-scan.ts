import sharp from "sharp";
import { damagedPhoto } from "@/tests/harness/photos";

/** Grain makes the files as heavy as a real scan's. It has no colour, so grey stays grey. */
async function withGrain(photo: Buffer, width: number, height: number): Promise<Buffer> {
  const noise = { type: "gaussian", mean: 128, sigma: 10 } as const;
  const grain = await sharp({ create: { width, height, channels: 3, background: "grey", noise } })
    .extractChannel(0)
    .raw()
    .toBuffer();
  return sharp(photo)
    .resize(width, height)
    .toColourspace("srgb")
    .composite([{ input: grain, raw: { width, height, channels: 1 }, blend: "soft-light" }])
    .jpeg({ quality: 90 })
    .toBuffer();
}

export async function grainyScan(width: number, height: number, photo?: Buffer): Promise<Buffer> {
  return withGrain(photo ?? (await damagedPhoto(width, height)), width, height);
}

/** Any photo as a scan of this size. */
export async function asScan(photo: Buffer, megapixels: number): Promise<Buffer> {
  const { width, height } = await sharp(photo).metadata();
  const scale = Math.sqrt((megapixels * 1e6) / (width * height));
  return withGrain(photo, Math.floor(width * scale), Math.floor(height * scale));
}
