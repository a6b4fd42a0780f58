import { expect, test } from "vitest";
import { drawnOn } from "@/bench/engine/degrade";
import type { Point, Stroke } from "@/lib/domain/studio/edits";
import { readPicture } from "@/lib/imaging/pixels/own-files";
import {
  brightnessOf,
  copyRaster,
  encodePng,
  type Raster,
  resize,
} from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { makeWatermarkedCopy } from "@/lib/imaging/previews/watermark";
import { largestGap } from "@/tests/fixtures/pictures";
import { wovenCloth } from "@/tests/fixtures/woven-cloth";
import { changedPoints, colourAt, isWithin } from "@/tests/harness/studio";
import { watermarkCopies } from "./copied-watermark";
import { copyOver } from "./copy-over";

const PHOTO = { width: 200, height: 80 };
const DAB: Stroke = { brush: "copy", radius: 20, points: [[150, 40]], source: [40, 40] };
/** 50 levels lighter at the dab than at its source. */
const SHADED = wovenCloth(PHOTO, (x) => 90 + (50 * x) / 110);

function copied(picture: Raster, strokes: Stroke[]): Raster {
  const result = copyRaster(picture);
  copyOver(result, strokes, PHOTO);
  return result;
}

const watermarkOf = (seed: string) => (picture: Raster) =>
  makeWatermarkedCopy(picture, { maxSide: 1200, seed, text: "Heirloom" });

const around = (picture: Raster, [x, y]: Point, reach = 10) =>
  readBox(picture, { left: x - reach, top: y - reach, width: 2 * reach, height: 2 * reach });

test("a copy has its source's detail in the tone of where it lands, and changes nothing else", async () => {
  const stained = await drawnOn(SHADED, '<circle cx="150" cy="40" r="13" fill="#204080"/>');
  const result = copied(stained, [DAB]);
  const source = around(SHADED, [40, 40]);
  const lightened = { ...source, data: source.data.map((level) => level + 50) };
  expect(largestGap(around(result, [150, 40]), lightened)).toBeLessThan(6);
  expect(changedPoints(stained, result).every(isWithin([150, 40], DAB.radius))).toBe(true);
});

test("no seam shows on a smooth slope", () => {
  const slope = {
    ...SHADED,
    data: SHADED.data.map((_, at) => 20 + (Math.floor(at / 3) % 200) ** 2 / 200),
  };
  expect(largestGap(copied(slope, [DAB]), slope)).toBeLessThan(6);
});

test.each([
  [false, 158],
  [true, 141],
])("mirrored %s, what lies right of the source lands at %i", async (isMirrored, x) => {
  const marked = await drawnOn(SHADED, '<rect x="48" y="35" width="1" height="1" fill="#fff"/>');
  expect(colourAt(copied(marked, [{ ...DAB, isMirrored }]), [x, 35])[1]).toBe(255);
});

test("a stain that takes two strokes to cover tints neither", async () => {
  const stained = await drawnOn(
    SHADED,
    '<rect x="132" y="32" width="36" height="16" fill="#000"/>',
  );
  const strokes = [-10, 10].map((x): Stroke => ({
    ...DAB,
    points: [[150 + x, 40]],
    source: [40 + x, 40],
  }));
  expect(largestGap(copied(stained, strokes), copied(SHADED, strokes))).toBe(0);
});

test("a smaller copy of the photo gets the same picture", async () => {
  const half = { width: 100, height: 40 };
  const strokes = [{ ...DAB, isMirrored: true }];
  const previewed = copied(await resize(SHADED, half), strokes);
  // The threads span 28 levels, so a copy that lay a pixel off would differ by far more.
  expect(largestGap(await resize(copied(SHADED, strokes), half), previewed)).toBeLessThan(9);
});

test.each<[string, Stroke]>([
  ["from afar", DAB],
  ["over its own source", { ...DAB, source: [138, 33] }],
  [
    "too thin to hold more than tone",
    {
      ...DAB,
      radius: 1,
      points: [
        [110, 40],
        [190, 40],
      ],
    },
  ],
])(
  "a preview of a copy %s shows no more than that copy made on the earlier preview",
  async (_, stroke) => {
    const watermark = watermarkOf("seed");
    const shown = await watermarkCopies(
      copied(SHADED, [stroke]),
      await encodePng(SHADED),
      { photo: PHOTO, strokes: [stroke] },
      { asShown: watermark, asSmoothed: watermark },
    );
    const herOwn = copied(await readPicture(await watermark(SHADED)), [stroke]);
    const [seen, expected] = [await readPicture(shown), herOwn].map(brightnessOf);
    // The letters are up to 45 levels strong. This much is JPEG's.
    expect(largestGap(seen, expected)).toBeLessThan(14);
  },
);

test("a copy that is then mended shows the letters of a mend, not those of its source", async () => {
  const mend: Stroke = { brush: "mend", radius: 30, points: DAB.points };
  const asSmoothed = watermarkOf("smoothed");
  const shown = await watermarkCopies(
    SHADED,
    await encodePng(SHADED),
    { photo: PHOTO, strokes: [DAB, mend] },
    { asShown: watermarkOf("seed"), asSmoothed },
  );
  const [seen, expected] = await Promise.all(
    [shown, await asSmoothed(SHADED)].map(async (preview) =>
      brightnessOf(around(await readPicture(preview), [150, 40], 13)),
    ),
  );
  expect(largestGap(seen, expected)).toBeLessThan(14);
});
