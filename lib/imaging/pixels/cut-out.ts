import { setImmediate as letOthersRun } from "node:timers/promises";
import { clamp } from "@/lib/domain/numbers";
import { type Cut, cutInPixels, cutSize, WHOLE_PICTURE } from "@/lib/domain/prepare/cuts";
import { type Join, joinedCut, type Mover, moverOf } from "@/lib/domain/prepare/joins";
import { type Projection, projectionOnto } from "@/lib/domain/prepare/perspective";
import type { Raster } from "@/lib/imaging/pixels/raster";

/** A few milliseconds of work, after which the server answers other requests. */
const PIXELS_PER_TURN = 60_000;

/** Catmull-Rom: sharp, and exactly the source pixel when `offset` is 0. */
function setWeights(weights: Float64Array, offset: number): void {
  const [squared, cubed] = [offset * offset, offset * offset * offset];
  weights[0] = squared - (cubed + offset) / 2;
  weights[1] = 1.5 * cubed - 2.5 * squared + 1;
  weights[2] = 2 * squared - 1.5 * cubed + offset / 2;
  weights[3] = (cubed - squared) / 2;
}

const across = new Float64Array(4);
const down = new Float64Array(4);

function fillRow(
  source: Raster,
  projection: Projection,
  v: number,
  row: Uint8ClampedArray,
  mover?: Mover,
): void {
  const { data, width, height } = source;
  const { a, b, c, d, e, f, g, h } = projection;
  const columns = row.length / 3;
  for (let column = 0; column < columns; column++) {
    const u = (column + 0.5) / columns;
    const w = g * u + h * v + 1;
    let x = (a * u + b * v + c) / w;
    let y = (d * u + e * v + f) / w;
    if (mover) ({ x, y } = mover.toUpload({ x, y }));
    x -= 0.5;
    y -= 0.5;
    if (x < -1 || y < -1 || x > width || y > height) continue;

    const left = Math.floor(x);
    const top = Math.floor(y);
    setWeights(across, x - left);
    setWeights(down, y - top);
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let j = 0; j < 4; j++) {
      const rowStart = clamp(top + j - 1, 0, height - 1) * width;
      for (let i = 0; i < 4; i++) {
        const at = 3 * (rowStart + clamp(left + i - 1, 0, width - 1));
        const weight = across[i] * down[j];
        red += weight * data[at];
        green += weight * data[at + 1];
        blue += weight * data[at + 2];
      }
    }
    row[3 * column] = red;
    row[3 * column + 1] = green;
    row[3 * column + 2] = blue;
  }
}

async function resampled(source: Raster, cut: Cut, joins: Join[]): Promise<Raster> {
  const mover = joins.length > 0 ? moverOf(joins, source) : undefined;
  const { width, height } = cutSize(cut, source);
  const projection = projectionOnto(cutInPixels(cut, source));
  const pixels = new Uint8ClampedArray(width * height * 3);
  const rowsPerTurn = Math.ceil(PIXELS_PER_TURN / width);
  for (let y = 0; y < height; y++) {
    if (y % rowsPerTurn === 0) await letOthersRun();
    const row = pixels.subarray(3 * y * width, 3 * (y + 1) * width).fill(255);
    fillRow(source, projection, (y + 0.5) / height, row, mover);
  }
  return { data: new Uint8Array(pixels.buffer), width, height };
}

/** The cut as an upright rectangle, resampled once. What lies beyond the upload is white. */
export function cutOut(source: Raster, cut: Cut, joins: Join[] = []): Promise<Raster> {
  return resampled(source, joinedCut(cut, joins, source), joins);
}

/** The whole picture, as if its pieces had been pushed together. */
export function withPiecesJoined(source: Raster, joins: Join[]): Promise<Raster> {
  return resampled(source, WHOLE_PICTURE, joins);
}
