// training/tests/test_agreement.py must give the same answers. After changing the engine on
// purpose, record them with `npx vitest run agrees-with-training -u`, then make the Python follow.
import { createHash } from "node:crypto";
import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { blankRaster, fromSharp, type Raster } from "@/lib/imaging/pixels/raster";
import cases from "@/tests/fixtures/agreed/cases.json";
import { damageChance } from "./detect/damage-chance";
import { decide } from "./detect/decide";
import { patchGridOf } from "./detect/describe-photo";
import { detector } from "./models";

const FOLDER = `${process.cwd()}/tests/fixtures/agreed`;

const readPlane = (name: string) => fromSharp(sharp(`${FOLDER}/${name}.png`).toColourspace("b-w"));
const digestOf = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");
const expectAgreed = (name: string, lines: string[]) =>
  expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(`${FOLDER}/${name}.txt`);

test("which pixels are repainted", async () => {
  const { damage } = decide(await readPlane("chance"));
  await expectAgreed("repainted", [digestOf(damage.data.map(Math.sign))]);
});

test("which pixels are repainted where little is certain", async () => {
  const chance = await readPlane("chance");
  const data = chance.data.map((level) => Math.min(level, 240)).fill(255, 0, 14);
  const { damage } = decide({ ...chance, data });
  await expectAgreed("repainted-cautiously", [digestOf(damage.data.map(Math.sign))]);
});

test("which pixels are repainted where the marks are few", async () => {
  const chance = blankRaster({ width: 500, height: 200 }, 1);
  chance.data.fill(255, 0, 4).fill(210, 100, 140).fill(190, 200, 240);
  const { damage } = decide(chance);
  expect([damage.data[120], damage.data[220]]).toEqual([210, 0]);
  await expectAgreed("repainted-few", [digestOf(damage.data.map(Math.sign))]);
});

test("how many patches a photo is seen as", async () => {
  const grids = cases.sizes.map(([width, height]) => patchGridOf({ width, height }));
  const lines = grids.map(({ width, height }) => `${width} ${height}`);
  await expectAgreed("grids", lines);
});

test("how the detector's views become one chance", async () => {
  const stripesOn = (view: Raster) => {
    const plane = blankRaster(view, 1);
    return { ...plane, data: plane.data.map((_, index) => index % 251) };
  };
  vi.spyOn(detector, "run").mockImplementation(async ({ pixels }) => ({
    chance: stripesOn(pixels),
  }));
  const [width, height] = cases.detectedSize;
  const small = blankRaster({ width, height }, 3);
  const description = { data: new Float32Array(), dims: [] };
  const chance = await damageChance({ small, grid: patchGridOf(small), description });
  await expectAgreed("views", [digestOf(chance.data)]);
});
