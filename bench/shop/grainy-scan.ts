import sharp from "sharp";
import { damagedPhoto } from "@/tests/harness/photos";

/** Grain makes the files as heavy as a real scan's. */
export async function grainyScan(width: number, height: number) {
  const grain = {
    create: {
      width,
      height,
      channels: 3,
      background: "grey",
      noise: { type: "gaussian", mean: 128, sigma: 10 },
    },
  } as const;
  return sharp(await damagedPhoto(width, height))
    .composite([{ input: grain, blend: "soft-light" }])
    .jpeg({ quality: 90 })
    .toBuffer();
}
