import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { asSharp, withFading } from "@/bench/engine/degrade";
import { colourDifference } from "@/bench/engine/metrics";
import type { Cut } from "@/lib/domain/prepare/cuts";
import type { Size } from "@/lib/domain/size";
import { proposeCuts } from "@/lib/imaging/engine/layout/propose-cuts";
import { restoreImage } from "@/bench/engine/restore-image";
import { boxCorners, distance, scaleQuad } from "@/lib/domain/prepare/geometry";
import { fromSharp, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { type Box, readBox } from "@/lib/imaging/pixels/tiles";
import { inGrey } from "@/tests/fixtures/pictures";
import { meanDifference } from "../fixtures/photos";
import { PICTURES, readPicture } from "../fixtures/pictures";
import { requireDinov2 } from "../harness/dinov2";

requireDinov2();

/** A side that is partly covered can be placed anywhere within the overlap. */
const OVERLAP = 30;
const astronaut = await resize(await readPicture("astronaut"), { width: 320, height: 320 });

async function pageOf(size: Size, background: string, prints: (Box & { picture: Raster })[]) {
  const layers = prints.map(async ({ picture, left, top, width, height }) => ({
    input: await asSharp(picture).resize(width, height).png().toBuffer(),
    left,
    top,
  }));
  const page = sharp({ create: { ...size, channels: 3, background } });
  return fromSharp(page.composite(await Promise.all(layers)).removeAlpha());
}

it.each([
  ["a white lid", "#f6f6f8"],
  ["a black mount", "#0a0a0a"],
])("a faded print on %s is restored as when cropped first", async (_, background) => {
  const picture = withFading(astronaut, 1);
  const box = { left: 60, top: 90, width: 320, height: 320 };
  const page = await restoreImage(
    await pageOf({ width: 560, height: 720 }, background, [{ ...box, picture }]),
  );
  const alone = await restoreImage(picture);
  expect(colourDifference(readBox(page.restored, box), alone.restored)).toBeLessThan(2);
  expect(page.report.repair.share).toBeLessThan(0.005);
});

it.each([
  [
    "in the corners of the glass",
    "#fafafa",
    6,
    [
      [0, 0],
      [430, 0],
      [0, 340],
      [430, 340],
    ],
  ],
  [
    "corner over corner",
    "#efe8d0",
    OVERLAP,
    [
      [30, 20],
      [380, 170],
      [40, 330],
    ],
  ],
])(
  "prints that lie %s are found, each on its own edges",
  async (_, background, tolerance, places) => {
    const size = { width: 800, height: 600 };
    const prints = await Promise.all(
      places.map(async ([left, top], index) => ({
        left,
        top,
        width: 370,
        height: 260,
        picture: await readPicture(PICTURES[index]),
      })),
    );
    const { photos } = await proposeCuts(await pageOf(size, background, prints));
    expect(photos).toHaveLength(prints.length);
    for (const { left, top, width, height } of prints) {
      const corners = boxCorners(left, top, left + width, top + height);
      const isOn = (cut: Cut) =>
        scaleQuad(cut, size).every((found) =>
          corners.some((corner) => distance(corner, found) < tolerance),
        );
      expect(photos.some(isOn)).toBe(true);
    }
  },
);

it.each([0, 1, 2, 3])(
  "a photo that was turned %i quarters is set upright, and not cut",
  async (quarters) => {
    const proposal = await proposeCuts(await fromSharp(asSharp(astronaut).rotate(90 * quarters)));
    expect(proposal).toEqual({
      print: null,
      photos: [],
      turns: (4 - quarters) % 4,
      isNegative: false,
    });
  },
);

describe.each([
  ["black-and-white", [1, 1, 1], true],
  ["colour", [0.95, 0.62, 0.4], false],
])("a %s negative", (_, filmBase, isGrey) => {
  it("comes out positive, while option1 stays the scan", async () => {
    const truth = isGrey ? inGrey(astronaut) : astronaut;
    const negative = {
      ...truth,
      data: truth.data.map((level, at) => filmBase[at % 3] * 240 * Math.exp(-level / 170)),
    };
    const { repaired, restored, report } = await restoreImage(negative);
    expect(report.colour.wasNegative).toBe(true);
    expect(meanDifference(repaired, negative)).toBeLessThan(1);
    expect(colourDifference(restored, truth)).toBeLessThan(15);
  });
});
