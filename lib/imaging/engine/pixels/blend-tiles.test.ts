import { expect, it } from "vitest";
import { blendIn } from "./blend-tiles";
import { blankRaster } from "./raster";
import { evenTilesOf } from "./tiles";

const SIZE = { width: 14 * 61, height: 14 * 25 };
const TILING = { side: 336, margin: 28, stride: 14 };

function blended(levelOfTile: (index: number) => number) {
  const plane = blankRaster(SIZE, 1);
  for (const [index, tile] of evenTilesOf(SIZE, TILING).entries()) {
    const answer = blankRaster(tile.window, 1);
    answer.data.fill(levelOfTile(index));
    blendIn(plane, answer, tile);
  }
  return plane.data;
}

it("keeps a level that all tiles agree on, to the plane's very edge", () => {
  expect(blended(() => 200).every((level) => Math.abs(level - 200) <= 2)).toBe(true);
});

it("leaves no step between tiles that disagree", () => {
  const levels = blended((index) => (index % 2) * 255);
  const stepTo = (next: number, at: number) => Math.abs((levels[next] ?? levels[at]) - levels[at]);
  const steepest = levels.reduce((most, _, at) => {
    const sideways = (at + 1) % SIZE.width === 0 ? 0 : stepTo(at + 1, at);
    return Math.max(most, sideways, stepTo(at + SIZE.width, at));
  }, 0);
  expect([levels[0], levels[SIZE.width / 2]]).toEqual([0, 255]);
  expect(steepest).toBeLessThanOrEqual(6);
});
