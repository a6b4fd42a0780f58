import sharp from "sharp";
import { bend, distance, type Quad, sideLengths } from "@/lib/domain/prepare/geometry";
import { projectionOnto } from "@/lib/domain/prepare/perspective";
import type { Size } from "@/lib/domain/size";
import type { Raster } from "@/lib/imaging/pixels/raster";
import type { Random } from "../engine/seeded-random";
import type { Paint } from "./backgrounds";

export interface Print {
  photo: Raster;
  /** In pixels of the scene. */
  corners: Quad;
  /** Width over height of the paper. */
  aspect: number;
  hasBorder: boolean;
}

interface Scene extends Size {
  background: Paint;
  prints: Print[];
  /** How much a print darkens the page beside it, from 0 to 1. */
  shadow: number;
  /** How much the light falls off from one side to the other. */
  unevenLight: number;
}

async function paperOf({ photo, corners, aspect, hasBorder }: Print): Promise<Raster> {
  const width = Math.round(sideLengths(corners)[0]);
  const height = Math.round(width / aspect);
  const border = hasBorder ? Math.round(0.045 * Math.min(width, height)) : 0;
  const data = await sharp(photo.data, {
    raw: { width: photo.width, height: photo.height, channels: 3 },
  })
    .resize(width - 2 * border, height - 2 * border)
    .extend({ top: border, left: border, right: border, bottom: border, background: "#ece6d8" })
    .raw()
    .toBuffer();
  return { data, width, height };
}

function layPrint(levels: Float32Array, scene: Scene, corners: Quad, paper: Raster): void {
  const { a, b, c, d, e, f, g, h } = projectionOnto(corners);
  const lengths = corners.map((corner, at) => distance(corner, corners[(at + 1) % 4]));
  const depthAt = (x: number, y: number) => {
    let depth = Infinity;
    for (let at = 0; at < 4; at++)
      depth = Math.min(depth, bend(corners[at], corners[(at + 1) % 4], { x, y }) / lengths[at]);
    return depth;
  };
  const span = (values: number[], limit: number) => [
    Math.max(0, Math.floor(Math.min(...values)) - 12),
    Math.min(limit, Math.max(...values) + 12),
  ];
  const [left, right] = span(
    corners.map(({ x }) => x),
    scene.width,
  );
  const [top, bottom] = span(
    corners.map(({ y }) => y),
    scene.height,
  );
  const within = (value: number, high: number) => Math.min(high, Math.max(0, value));

  for (let y = top + 0.5; y < bottom; y++) {
    for (let x = left + 0.5; x < right; x++) {
      const cover = within(depthAt(x, y) + 0.5, 1);
      const shade = cover === 1 ? 0 : 1 - scene.shadow * within(depthAt(x - 2, y - 3) / 6 + 0.7, 1);
      const determinant = (a - g * x) * (e - h * y) - (b - h * x) * (d - g * y);
      const u = ((x - c) * (e - h * y) - (b - h * x) * (y - f)) / determinant;
      const v = ((a - g * x) * (y - f) - (x - c) * (d - g * y)) / determinant;
      const column = within(Math.floor(u * paper.width), paper.width - 1);
      const from =
        3 * (within(Math.floor(v * paper.height), paper.height - 1) * paper.width + column);
      const to = 3 * (Math.floor(y) * scene.width + Math.floor(x));
      for (let channel = 0; channel < 3; channel++) {
        levels[to + channel] =
          cover * paper.data[from + channel] + (1 - cover) * shade * levels[to + channel];
      }
    }
  }
}

/** Lays the prints on the background, adds uneven light and sensor noise, and saves a JPEG. */
export async function paintScene(random: Random, scene: Scene): Promise<Buffer> {
  const { width, height } = scene;
  const levels = new Float32Array(width * height * 3);
  for (let at = 0; at < width * height; at++)
    levels.set(scene.background(at % width, Math.floor(at / width)), 3 * at);
  for (const print of scene.prints) layPrint(levels, scene, print.corners, await paperOf(print));

  const lamp = { x: random.between(0, width), y: random.between(0, height) };
  const pixels = new Uint8ClampedArray(levels.length);
  for (let at = 0; at < width * height; at++) {
    const fromLamp = ((at % width) - lamp.x) ** 2 + (at / width - lamp.y) ** 2;
    const light = 1 - (scene.unevenLight * fromLamp) / (width ** 2 + height ** 2);
    const grain = random.between(-4, 4);
    for (let channel = 3 * at; channel < 3 * at + 3; channel++)
      pixels[channel] = levels[channel] * light + grain;
  }
  return sharp(pixels, { raw: { width, height, channels: 3 } })
    .jpeg({ quality: 88 })
    .toBuffer();
}
