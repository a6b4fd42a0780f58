import { boxCorners, mapQuad, type Quad, rotatePoint } from "@/lib/domain/prepare/geometry";
import type { Size } from "@/lib/domain/size";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { type Random, seededRandom } from "../engine/seeded-random";
import { type Background, BACKGROUNDS, makeBackground, pick } from "./backgrounds";
import { paintScene, type Print } from "./paint-scene";

export interface SeededScene extends Size {
  jpeg: Buffer;
  background: Background;
  prints: Print[];
}

const DEGREE = Math.PI / 180;
const MAX_TILT = 15 * DEGREE;
const ASPECTS = [1, 5 / 4, 7 / 5, 3 / 2];

function choosePrint(random: Random, photos: Raster[]): Omit<Print, "corners"> {
  const photo = pick(random, photos);
  const aspect = pick(random, ASPECTS) ** (photo.width >= photo.height ? 1 : -1);
  return { photo, aspect, hasBorder: random.between(0, 1) < 0.3 };
}

/** Somewhere in the cell, filling 70 to 97% of it, so that neighbours come close but never touch. */
function placeInCell(
  random: Random,
  aspect: number,
  cell: Size & { left: number; top: number },
): Quad {
  const tilt = random.between(-MAX_TILT, MAX_TILT);
  const unit = mapQuad(boxCorners(-aspect, -1, aspect, 1), (corner) => rotatePoint(corner, tilt));
  const [reachX, reachY] = [
    Math.max(...unit.map(({ x }) => x)),
    Math.max(...unit.map(({ y }) => y)),
  ];
  const [roomX, roomY] = [0.485 * cell.width, 0.485 * cell.height];
  const scale = Math.min(roomX / reachX, roomY / reachY) * random.between(0.72, 1);
  const centreX = cell.left + cell.width / 2 + random.between(-1, 1) * (roomX - scale * reachX);
  const centreY = cell.top + cell.height / 2 + random.between(-1, 1) * (roomY - scale * reachY);
  return mapQuad(unit, ({ x, y }) => ({ x: centreX + scale * x, y: centreY + scale * y }));
}

/** An A4 page at 150 dpi with 2 to 8 prints. Successive seeds go through the backgrounds and counts. */
export async function makePage(seed: number, photos: Raster[]): Promise<SeededScene> {
  const random = seededRandom(seed);
  const size = { width: 1240, height: 1754 };
  const background = BACKGROUNDS[seed % BACKGROUNDS.length];
  const count = 2 + (seed % 7);
  const columns = count === 2 ? 1 : count > 6 ? pick(random, [2, 3]) : 2;
  const margin = random.between(5, 60);
  const width = (size.width - 2 * margin) / columns;
  const height = (size.height - 2 * margin) / Math.ceil(count / columns);
  const prints = Array.from({ length: count }, (_, at) => {
    const print = choosePrint(random, photos);
    const [left, top] = [
      margin + (at % columns) * width,
      margin + Math.floor(at / columns) * height,
    ];
    return { ...print, corners: placeInCell(random, print.aspect, { left, top, width, height }) };
  });
  const jpeg = await paintScene(random, {
    ...size,
    prints,
    background: makeBackground(random, background),
    shadow: pick(random, [0, 0.15, 0.3]),
    unevenLight: random.between(0, 0.06),
  });
  return { ...size, jpeg, background, prints };
}

/** One print through a pinhole camera that leans up to 30 degrees one way and 20 the other. */
export async function makePhoneShot(seed: number, photos: Raster[]): Promise<SeededScene> {
  const random = seededRandom(seed);
  const print = choosePrint(random, photos);
  const size = print.aspect >= 1 ? { width: 1600, height: 1200 } : { width: 1200, height: 1600 };
  const background = BACKGROUNDS[seed % BACKGROUNDS.length];
  const [pitch, yaw, roll] = [30, 20, 15].map((limit) => random.between(-limit, limit) * DEGREE);
  const focal = 1600 * random.between(0.7, 1.1);
  const seenFrom = (range: number): Quad =>
    mapQuad(boxCorners(-print.aspect, -1, print.aspect, 1), (corner) => {
      const { x, y } = rotatePoint(corner, roll);
      const pitched = rotatePoint({ x: y, y: 0 }, pitch);
      const yawed = rotatePoint({ x, y: pitched.y }, yaw);
      const scale = focal / (range + yawed.y);
      return { x: size.width / 2 + scale * yawed.x, y: size.height / 2 + scale * pitched.x };
    });
  const isFramed = (quad: Quad) =>
    quad.every(({ x, y }) => Math.min(x, y, size.width - x, size.height - y) > 20);
  let range = 2;
  while (!isFramed(seenFrom(range))) range *= 1.02;

  const prints = [{ ...print, corners: seenFrom(range * random.between(1, 1.4)) }];
  const jpeg = await paintScene(random, {
    ...size,
    prints,
    background: makeBackground(random, background),
    shadow: random.between(0.1, 0.4),
    unevenLight: random.between(0.1, 0.4),
  });
  return { ...size, jpeg, background, prints };
}
