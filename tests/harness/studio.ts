import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { sum } from "@/lib/domain/numbers";
import type { Studio } from "@/lib/domain/replies/studio";
import type { Point } from "@/lib/domain/studio/edits";
import { isAtWork } from "@/lib/domain/studio/studio";
import type { Raster } from "@/lib/imaging/pixels/raster";
import type { Client } from "./client";
import { waitFor } from "./wait";

export const SIZE = { width: 280, height: 200 };
/** A green blot that looks like no damage the engine knows, on a plain grey card. */
export const SPOT = { centre: [70, 140] as Point, radius: 9, card: 128 };

/** The login page's cracked example with the blot on it. A PNG, so its pixels are known exactly. */
export async function spottedPhoto() {
  const [x, y] = SPOT.centre;
  const blot = `<svg width="${SIZE.width}" height="${SIZE.height}">
    <rect x="${x - 35}" y="${y - 35}" width="70" height="70" fill="#808080"/>
    <circle cx="${x}" cy="${y}" r="${SPOT.radius}" fill="#0a0"/></svg>`;
  const blotted = await sharp(await readFile("public/example/before.jpg"))
    .resize(SIZE.width, SIZE.height)
    .composite([{ input: Buffer.from(blot) }])
    .png()
    .toBuffer();
  return sharp(blotted).removeAlpha().png().toBuffer();
}

export async function pixelsOf(file: Uint8Array): Promise<Raster> {
  const { data, info } = await sharp(file, { ignoreIcc: true })
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

export function pointsOf({ width, height }: { width: number; height: number }) {
  return Array.from({ length: width * height }, (_, at): Point => [
    at % width,
    Math.floor(at / width),
  ]);
}

export function colourAt({ data, width }: Raster, [x, y]: Point) {
  return [...data.subarray((y * width + x) * 3, (y * width + x + 1) * 3)];
}

export function changedPoints(before: Raster, after: Raster) {
  return pointsOf(before).filter(
    (point) => `${colourAt(before, point)}` !== `${colourAt(after, point)}`,
  );
}

/** Tells whether a pixel's centre lies within `radius` of `centre`. */
export function isWithin(centre: Point, radius: number) {
  return ([x, y]: Point) => Math.hypot(x + 0.5 - centre[0], y + 0.5 - centre[1]) <= radius;
}

/** How far the blot's place is from the card's grey, at worst, in levels of 255. */
export function blotStrength(picture: Raster) {
  const levels = pointsOf(picture)
    .filter(isWithin(SPOT.centre, SPOT.radius))
    .flatMap((point) => colourAt(picture, point));
  return Math.max(...levels.map((level) => Math.abs(level - SPOT.card)));
}

/** The largest difference in Rec. 601 luminance between two pictures of one size. */
export function luminanceChange(before: Raster, after: Raster) {
  let largest = 0;
  for (let at = 0; at < before.data.length; at += 3) {
    const [red, green, blue] = [0, 1, 2].map(
      (channel) => after.data[at + channel] - before.data[at + channel],
    );
    largest = Math.max(largest, Math.abs(299 * red + 587 * green + 114 * blue) / 1000);
  }
  return largest;
}

export async function resultPixels(client: Client, id: string, option = "option1") {
  return pixelsOf(await client.bytes(`/photos/preview/${id}?option=${option}&format=png`));
}

export function studioAtRest(client: Client, id: string) {
  return waitFor("the studio's jobs to end", async () => {
    const studio: Studio = await client.data("GET", `/studio/${id}`);
    return isAtWork(studio) ? null : studio;
  });
}

/** What a watermark added to a picture, as a grey level for each pixel. */
export async function markOn(marked: Uint8Array, clean: Uint8Array) {
  const { width, height } = await sharp(marked).metadata();
  const [over, under] = await Promise.all(
    [marked, clean].map((file) =>
      sharp(file).resize(width, height, { fit: "fill" }).greyscale().raw().toBuffer(),
    ),
  );
  return Array.from(over, (level, at) => level - under[at]);
}

export function correlation(first: number[], second: number[]) {
  const centred = (values: number[]) => {
    const mean = sum(values) / values.length;
    return values.map((value) => value - mean);
  };
  const dot = (a: number[], b: number[]) => sum(a.map((value, at) => value * b[at]));
  const [a, b] = [centred(first), centred(second)];
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}
