// Seeded damage for the benchmark and the tests. It shares no code with the training simulator.
import sharp, { type Sharp } from "sharp";
import type { Point } from "@/lib/domain/prepare/geometry";
import { longSideOf, type Size } from "@/lib/domain/size";
import { type Raster, resize } from "@/lib/imaging/pixels/raster";
import { type Random, seededRandom } from "./seeded-random";

/** Marks are drawn for a print this long and scaled, so a finer scan shows the same damage. */
const PRINT_SIDE = 700;

export function asSharp({ data, width, height }: Raster): Sharp {
  return sharp(data, { raw: { width, height, channels: 3 } });
}

export async function pixelsOf(pipeline: Sharp): Promise<Raster> {
  const raw = pipeline.removeAlpha().toColourspace("srgb").raw();
  const { data, info } = await raw.toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** `shapes` is SVG, in the image's pixels. */
export function drawnOn(image: Raster, shapes: string): Promise<Raster> {
  const svg = `<svg width="${image.width}" height="${image.height}">${shapes}</svg>`;
  return pixelsOf(asSharp(image).composite([{ input: Buffer.from(svg) }]));
}

interface Line {
  course: number;
  thickness: number;
  steps: number;
  /** How far each step strays from the course, in radians, and from the thickness, as a share. */
  waver: number;
  unevenness: number;
}

/** An uneven line in steps of four pixels, as SVG paths. */
export function wanderingLine(random: Random, start: Point, line: Line): string {
  const { course, thickness, steps, waver, unevenness } = line;
  let { x, y } = start;
  const segments = Array.from({ length: steps }, () => {
    const heading = course + random.normal() * waver;
    const from = `M${x} ${y}`;
    x += 4 * Math.cos(heading);
    y += 4 * Math.sin(heading);
    const width = thickness * random.between(1 - unevenness, 1 + unevenness);
    return `<path d="${from}L${x} ${y}" stroke-width="${width}"/>`;
  });
  return segments.join("");
}

export function asBarePaper(paths: string, opacity: number): string {
  return `<g stroke="#f2eee4" stroke-linecap="round" opacity="${opacity}">${paths}</g>`;
}

function crack(random: Random, { width, height }: Size): string {
  const start = { x: random.between(0, width), y: random.between(0, height) };
  const paths = wanderingLine(random, start, {
    course: Math.atan2(height / 2 - start.y, width / 2 - start.x) + random.normal() * 0.6,
    thickness: random.between(1, 3.5),
    steps: random.between(30, 120),
    waver: 0.35,
    unevenness: 0.5,
  });
  return asBarePaper(paths, random.between(0.6, 1));
}

function speck(random: Random, { width, height }: Size): string {
  const place = `cx="${random.between(0, width)}" cy="${random.between(0, height)}"`;
  const shape = `rx="${random.between(0.6, 2)}" ry="${random.between(0.6, 2)}"`;
  return `<ellipse ${place} ${shape} fill="${random.between(0, 1) < 0.7 ? "#f2eee4" : "#201c18"}"/>`;
}

/** Five cracks and sixty specks. */
export function withDamage(image: Raster, seed: number): Promise<Raster> {
  const random = seededRandom(seed);
  const scale = longSideOf(image) / PRINT_SIDE;
  const print = { width: image.width / scale, height: image.height / scale };
  const marks = [
    ...Array.from({ length: 5 }, () => crack(random, print)),
    ...Array.from({ length: 60 }, () => speck(random, print)),
  ];
  return drawnOn(image, `<g transform="scale(${scale})">${marks.join("")}</g>`);
}

/** Each channel loses its own share of depth, as dyes do. */
export function withFading(image: Raster, seed: number): Raster {
  const random = seededRandom(seed);
  const dyes = [0, 1, 2].map(() => ({
    black: random.between(25, 100),
    white: random.between(200, 250),
    gamma: random.between(0.7, 1.1),
  }));
  const data = Uint8Array.from(image.data, (level, at) => {
    const { black, white, gamma } = dyes[at % 3];
    return Math.round(black + (white - black) * (level / 255) ** gamma);
  });
  return { ...image, data };
}

export function withGrain(image: Raster, deviation: number, seed: number): Raster {
  const random = seededRandom(seed);
  const grainy = new Uint8ClampedArray(image.data);
  for (let at = 0; at < grainy.length; at += 3) {
    const grain = random.normal() * deviation;
    for (let channel = 0; channel < 3; channel++) grainy[at + channel] += grain;
  }
  return { ...image, data: new Uint8Array(grainy.buffer) };
}

/** A soft, grainy JPEG at half the size. The sides of `image` must be even. */
export async function softHalfSize(image: Raster, seed: number): Promise<Raster> {
  const soft = await pixelsOf(asSharp(image).blur(1.4));
  const half = await resize(soft, { width: image.width / 2, height: image.height / 2 });
  const jpeg = await asSharp(withGrain(half, 5, seed))
    .jpeg({ quality: 85 })
    .toBuffer();
  return pixelsOf(sharp(jpeg));
}
