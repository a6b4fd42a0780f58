import { expect, it } from "vitest";
import { grow, maskOf, resizeMask } from "../pixels/masks";
import { blankRaster } from "../pixels/raster";
import { strengthPlane, temperRepairs } from "./temper-repairs";

const SMALL = { width: 20, height: 10 };
const [SURE, DOUBTFUL] = [[43, 44], [115]];

it.each([1, 3.3])("repairs a sure mark whole and a doubtful one in part, at %fx", async (scale) => {
  const size = { width: SMALL.width * scale, height: SMALL.height * scale };
  const damageMap = await resizeMask(grow(maskOf(SMALL, [SURE, DOUBTFUL])), size);
  const [original, repaired] = [blankRaster(size, 3), blankRaster(size, 3)];
  original.data.fill(200);
  repaired.data.set(original.data.map((_, at) => (damageMap.data[Math.floor(at / 3)] ? 100 : 200)));
  const strengths = strengthPlane(SMALL, [
    { pixels: SURE, strength: 1 },
    { pixels: DOUBTFUL, strength: 0.4 },
  ]);

  temperRepairs(original, repaired, damageMap, strengths);

  const expected = original.data.map((_, at) => {
    const index = Math.floor(at / 3);
    if (!damageMap.data[index]) return 200;
    return index % size.width < size.width / 2 ? 100 : 160;
  });
  expect(repaired.data).toEqual(expected);
});
