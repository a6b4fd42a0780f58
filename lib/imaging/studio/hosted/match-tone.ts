import { MARKED } from "@/lib/imaging/pixels/masks";
import { clamped, fitWithin, lumaAt, type Raster, resize } from "@/lib/imaging/pixels/raster";

/** What remains after the overall match is evened out on a grid this many cells long. */
const GRID_SIDE = 32;
/** Below this variance, in squared levels, a picture has too little contrast or colour to measure. */
const FLAT = 4;

/** The least-squares line that predicts y from x. `flatSlope` stands where x hardly varies. */
function fitLine(xs: number[], ys: number[], flatSlope: number): (x: number) => number {
  const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
  const [meanX, meanY] = [mean(xs), mean(ys)];
  const variance = mean(xs.map((x) => (x - meanX) ** 2));
  const covariance = mean(xs.map((x, at) => (x - meanX) * (ys[at] - meanY)));
  const slope = variance < FLAT ? flatSlope : covariance / variance;
  return (x) => meanY + slope * (x - meanX);
}

/**
 * Each of our channels is predicted from their brightness, and what that misses from their colour.
 * So colour that a model added to a sepia photo is dropped, while a colour photo keeps it.
 */
function matchOverall(theirs: Raster, ours: Raster, sound: number[]): void {
  const lumas = sound.map((index) => lumaAt(theirs.data, index * 3));
  const models = [0, 1, 2].map((channel) => {
    const wanted = sound.map((index) => ours.data[index * 3 + channel]);
    const fromLuma = fitLine(lumas, wanted, 1);
    const tints = sound.map((index, at) => theirs.data[index * 3 + channel] - lumas[at]);
    const usualTint = fitLine(lumas, tints, 0);
    const fromTint = fitLine(
      tints.map((tint, at) => tint - usualTint(lumas[at])),
      wanted.map((level, at) => level - fromLuma(lumas[at])),
      0,
    );
    return (level: number, luma: number) =>
      fromLuma(luma) + fromTint(level - luma - usualTint(luma));
  });

  const output = clamped(theirs);
  for (let at = 0; at < output.length; at += 3) {
    const luma = lumaAt(theirs.data, at);
    for (let channel = 0; channel < 3; channel++)
      output[at + channel] = models[channel](output[at + channel], luma);
  }
}

/** Fading is uneven, so each part also takes on the difference that is left in the sound pixels near it. */
async function matchLocally(theirs: Raster, ours: Raster, sound: number[]): Promise<void> {
  const grid = fitWithin(ours, GRID_SIDE);
  const samples = sound.map((index) => ({
    at: index * 3,
    x: ((index % ours.width) / ours.width) * grid.width - 0.5,
    y: (index / ours.width / ours.height) * grid.height - 0.5,
  }));
  const offsets = new Uint8ClampedArray(grid.width * grid.height * 3);
  for (let cell = 0; cell < grid.width * grid.height; cell++) {
    const [cellX, cellY] = [cell % grid.width, Math.floor(cell / grid.width)];
    const sums = [0, 0, 0];
    let total = 0;
    for (const { at, x, y } of samples) {
      const weight = 1 / (1 + (x - cellX) ** 2 + (y - cellY) ** 2) ** 2;
      for (let channel = 0; channel < 3; channel++)
        sums[channel] += weight * (ours.data[at + channel] - theirs.data[at + channel]);
      total += weight;
    }
    offsets.set(
      sums.map((sum) => 128 + sum / total),
      cell * 3,
    );
  }

  const { data } = await resize({ ...grid, data: new Uint8Array(offsets) }, ours, "cubic");
  const output = clamped(theirs);
  for (let at = 0; at < output.length; at++) output[at] += data[at] - 128;
}

const SAMPLES = 20_000;

/** Gives their picture our tones, in place, judging only by what lies outside `ignored`. */
export async function matchTone(theirs: Raster, ours: Raster, ignored: Raster): Promise<void> {
  const sound = [];
  const step = Math.max(1, ignored.data.length / SAMPLES);
  for (let place = 0; place < ignored.data.length; place += step) {
    if (ignored.data[Math.floor(place)] !== MARKED) sound.push(Math.floor(place));
  }
  matchOverall(theirs, ours, sound);
  await matchLocally(theirs, ours, sound);
}
