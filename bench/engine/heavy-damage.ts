// The damage that people pay to have mended. It shares no code with the training simulator.
import { longSideOf } from "@/lib/domain/size";
import type { Point } from "@/lib/domain/prepare/geometry";
import { areaOf, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import { drawnOn } from "./degrade";
import { type Random, seededRandom } from "./seeded-random";

const PAPER = "#f4f0e6";

/** Bends each side of a path at its middle, again and again, as paper tears. */
function torn(random: Random, path: Point[], rounds: number): Point[] {
  if (rounds === 0) return path;
  const bent = path.slice(1).flatMap((end, at) => {
    const [across, down] = [end.x - path[at].x, end.y - path[at].y];
    const bend = random.normal() * 0.14;
    return [{ x: end.x - across / 2 - down * bend, y: end.y - down / 2 + across * bend }, end];
  });
  return torn(random, [path[0], ...bent], rounds - 1);
}

const polygon = (points: Point[], style: string) =>
  `<polygon points="${points.map(({ x, y }) => `${x},${y}`).join(" ")}" ${style}/>`;

export function flake(random: Random, { x, y }: Point, radius: number, style = `fill="${PAPER}"`) {
  const corners = Array.from({ length: 5 }, (_, at) => {
    const [angle, reach] = [(at * 2 * Math.PI) / 5, radius * random.between(0.7, 1.3)];
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  });
  return polygon(torn(random, [...corners, corners[0]], 3), style);
}

const anywhere = (random: Random, { width, height }: Raster): Point => ({
  x: random.between(0, width),
  y: random.between(0, height),
});

/** A missing bottom corner, and six patches where the emulsion has flaked away. */
export function withLosses(image: Raster, seed: number): Promise<Raster> {
  const random = seededRandom(seed);
  const { width, height } = image;
  const side = seed % 2 ? 0 : width;
  const ends = [
    { x: side, y: height * random.between(0.65, 0.8) },
    { x: Math.abs(side - width * random.between(0.2, 0.35)), y: height },
  ];
  const beyond = { x: side + (side ? width : -width), y: 2 * height };
  const flakes = Array.from({ length: 6 }, () =>
    flake(random, anywhere(random, image), longSideOf(image) * random.between(0.012, 0.035)),
  );
  return drawnOn(
    image,
    polygon([...torn(random, ends, 6), beyond], 'fill="#fff"') + flakes.join(""),
  );
}

/** Half-transparent rubbed patches and brown mould, under which the picture still shows. */
export function withVeils(image: Raster, seed: number): Promise<Raster> {
  const random = seededRandom(seed);
  const spots = Array.from({ length: 50 }, (_, at) => {
    const style = `fill="${at % 3 ? PAPER : "#3a2810"}" opacity="${random.between(0.3, 0.6)}"`;
    return flake(
      random,
      anywhere(random, image),
      longSideOf(image) * random.between(0.004, 0.016),
      style,
    );
  });
  return drawnOn(image, spots.join(""));
}

function byPixel(image: Raster, levelsAt: (grey: number, x: number, y: number) => number[]) {
  const levels = new Uint8ClampedArray(image.data.length);
  for (let index = 0; index < areaOf(image); index++) {
    const [x, y] = [index % image.width, Math.floor(index / image.width)];
    levels.set(levelsAt(lumaAt(image.data, index * 3), x, y), index * 3);
  }
  return { ...image, data: new Uint8Array(levels.buffer) };
}

export const asSepia = (image: Raster): Raster =>
  byPixel(image, (grey) => [grey + 10, grey, grey - 12]);

/** An even seed gives honeycomb paper, and an odd one a printer's dots. */
export function withPattern(image: Raster, seed: number): Raster {
  const random = seededRandom(seed);
  const [period, turn] = [random.between(4.5, 8), random.between(0, Math.PI)];
  const wave = (x: number, y: number, angle: number) =>
    Math.cos((2 * Math.PI * (x * Math.cos(turn + angle) + y * Math.sin(turn + angle))) / period);
  const honeycomb = (_: number, x: number, y: number) =>
    3 * Math.max(0, wave(x, y, 0) + wave(x, y, Math.PI / 3) + wave(x, y, -Math.PI / 3)) ** 2;
  const dots = (grey: number, x: number, y: number) =>
    ((grey * (255 - grey)) / 400) * (wave(x, y, 0) + wave(x, y, Math.PI / 2));
  return byPixel(image, (grey, x, y) => {
    const at = (y * image.width + x) * 3;
    const pattern = (seed % 2 ? dots : honeycomb)(grey, x, y);
    return [...image.data.subarray(at, at + 3)].map((level) => level + pattern);
  });
}

/** Yellow and brown damp, for a monochrome print. */
export function withStains(image: Raster, seed: number): Promise<Raster> {
  const random = seededRandom(seed);
  const stains = Array.from({ length: 5 }, (_, at) => {
    const style = `fill="${at % 2 ? "#c8a010" : "#a06020"}" opacity="0.3" filter="url(#soft)"`;
    return flake(
      random,
      anywhere(random, image),
      longSideOf(image) * random.between(0.06, 0.16),
      style,
    );
  });
  const soft = `<filter id="soft"><feGaussianBlur stdDeviation="${longSideOf(image) / 120}"/></filter>`;
  return drawnOn(image, soft + stains.join(""));
}
