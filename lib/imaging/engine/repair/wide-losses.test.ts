import { describe, expect, it } from "vitest";
import { chancePlane, paintedPicture, pixelsInBox } from "@/tests/fixtures/planes";
import { grow, resizeMask } from "../pixels/masks";
import { lumaAt, type Raster, resize } from "../pixels/raster";
import { bridgeWideGaps } from "./bridge-wide-gaps";
import { fillDamage } from "./fill-damage";
import { lostIslands } from "./lost-islands";

const SIZE = { width: 256, height: 256 };
const [WALL, PAPER, DARK] = [
  [190, 165, 115],
  [228, 220, 208],
  [60, 45, 30],
];
const squareOf = (side: number) => {
  const start = (SIZE.width - side) / 2;
  return pixelsInBox(SIZE, { left: start, top: start, width: side, height: side });
};
const [LOSS, ISLAND] = [squareOf(90), squareOf(16)];

describe("an unmarked island in a loss", () => {
  const islandsIn = (photo: Raster, loss = LOSS) =>
    lostIslands(photo, chancePlane(SIZE, [loss, 1], [ISLAND, 0]));

  it("is lost too when it is bare paper", async () => {
    const [island] = await islandsIn(paintedPicture(SIZE, DARK, [LOSS, PAPER]));
    expect(new Set(island)).toEqual(new Set(ISLAND));
  });

  it("is kept when it is a piece of the picture", async () => {
    expect(await islandsIn(paintedPicture(SIZE, DARK, [LOSS, PAPER], [ISLAND, WALL]))).toEqual([]);
    expect(await islandsIn(paintedPicture(SIZE, PAPER))).toEqual([]);
  });

  it("is kept when only thin cracks surround it", async () => {
    const cracks = squareOf(22);
    expect(await islandsIn(paintedPicture(SIZE, DARK, [cracks, PAPER]), cracks)).toEqual([]);
  });
});

describe("a wide loss", () => {
  it("takes the colour of its surroundings right to its middle", async () => {
    const photo = paintedPicture(SIZE, WALL, [LOSS, PAPER]);
    const { data } = await fillDamage(photo, grow(chancePlane(SIZE, [LOSS, 1])));
    const errors = ISLAND.flatMap((index) =>
      WALL.map((level, channel) => Math.abs(data[index * 3 + channel] - level)),
    );
    expect(Math.max(...errors)).toBeLessThan(12);
  });

  it("leaves no outline on a fine scan", async () => {
    const loss = squareOf(20);
    const small = paintedPicture(SIZE, DARK, [loss, PAPER]);
    const smallMask = grow(chancePlane(SIZE, [loss, 1]), 2);
    const fine = { width: 1024, height: 1024 };
    const { data } = await fillDamage(
      await resize(small, fine, "linear"),
      await resizeMask(smallMask, fine),
      { prepare: bridgeWideGaps(fine, await fillDamage(small, smallMask), smallMask) },
    );
    const steps = pixelsInBox(fine, { left: 450, top: 512, width: 124, height: 1 }).map((index) =>
      Math.abs(lumaAt(data, index * 3) - lumaAt(data, index * 3 + 3)),
    );
    expect(Math.max(...steps)).toBeLessThan(5);
  });
});
