import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { makePage, makePhoneShot } from "@/bench/split/make-scenes";
import type { Print } from "@/bench/split/paint-scene";
import { makeScene } from "../fixtures/photos";

export function openPixels({ data, width, height }: Raster) {
  return sharp(data, { raw: { width, height, channels: 3 } });
}

async function subjects() {
  const portrait = await decodePhoto(await readFile("public/example/original.jpg"));
  return [
    portrait,
    makeScene({ width: 450, height: 300, seed: 1 }),
    makeScene({ width: 300, height: 420, seed: 2 }),
  ];
}

export async function albumPage(seed: number) {
  return makePage(seed, await subjects());
}

export async function phoneShot(seed: number) {
  return makePhoneShot(seed, await subjects());
}

/** What a perfect cut of this print would show. */
export function flatPrint({ photo, aspect, hasBorder }: Print) {
  const [width, height] = [Math.round(400 * aspect), 400];
  const border = hasBorder ? Math.round(0.045 * Math.min(width, height)) : 0;
  return openPixels(photo)
    .resize(width - 2 * border, height - 2 * border)
    .extend({ top: border, left: border, right: border, bottom: border, background: "#ece6d8" })
    .png()
    .toBuffer();
}
