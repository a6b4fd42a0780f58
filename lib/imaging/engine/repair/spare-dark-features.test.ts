import { expect, it } from "vitest";
import { pixelsInBox } from "@/tests/fixtures/planes";
import { blankRaster } from "../pixels/raster";
import type { Box } from "../pixels/tiles";
import { spareDarkFeatures } from "./spare-dark-features";

const SIZE = { width: 100, height: 100 };

const pixelsIn = (box: Box) => pixelsInBox(SIZE, box);

const FACE = pixelsIn({ left: 20, top: 20, width: 60, height: 70 });
const FLAKE = pixelsIn({ left: 30, top: 40, width: 12, height: 6 });
const EYE = pixelsIn({ left: 42, top: 40, width: 12, height: 6 });

/** A sure, light flake and a dark patch make one mark. Gives the pixels that stay marked. */
async function stillMarked(chanceOfPatch: number, faces: number[][]) {
  const photo = blankRaster(SIZE, 3);
  const chance = blankRaster(SIZE, 1);
  photo.data.fill(150);
  for (const index of FLAKE) {
    photo.data.fill(240, index * 3, index * 3 + 3);
    chance.data[index] = 250;
  }
  for (const index of EYE) {
    photo.data.fill(40, index * 3, index * 3 + 3);
    chance.data[index] = chanceOfPatch * 255;
  }
  const [mark] = await spareDarkFeatures(photo, chance, faces, [{ pixels: [...FLAKE, ...EYE] }]);
  return mark.pixels;
}

it("leaves an eye out of the flake that touches it", async () => {
  const marked = await stillMarked(0.5, [FACE]);
  expect(EYE.filter((index) => marked.includes(index))).toEqual([]);
  expect(marked).toEqual(
    expect.arrayContaining(pixelsIn({ left: 30, top: 40, width: 10, height: 6 })),
  );
});

it("keeps a dark blot marked when it is sure by itself, or off the face", async () => {
  expect(await stillMarked(0.8, [FACE])).toEqual([...FLAKE, ...EYE]);
  expect(await stillMarked(0.5, [])).toEqual([...FLAKE, ...EYE]);
});
