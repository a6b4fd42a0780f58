import { expect, test } from "vitest";
import { NO_EDITS, type Stroke } from "@/lib/domain/studio/edits";
import { copyMarked, markBox, resizeMask } from "@/lib/imaging/pixels/masks";
import { blankRaster, copyRaster, encodePng, type Raster } from "@/lib/imaging/pixels/raster";
import { colourAt } from "@/tests/harness/studio";
import { applyEdits } from "./apply-edits";
import type { Recipe } from "./recipe";

const PHOTO = { width: 120, height: 60 };
const [ORIGINAL, REPAIRED] = [200, 50];

const plain = (level: number, size = PHOTO): Raster => ({
  ...size,
  data: blankRaster(size, 3).data.fill(level),
});

function squaresAt(...lefts: number[]): Raster {
  const mask = blankRaster(PHOTO, 1);
  for (const left of lefts) markBox(mask, { left, top: 10, width: 8, height: 8 });
  return mask;
}

test("Take Back, a pasted repair and then Copy restore one repair, and tell where and what was pasted", async () => {
  const tap: Stroke = { brush: "keep", radius: 20, points: [[14, 14]], isWholeRepair: true };
  const copy: Stroke = { brush: "copy", radius: 4, points: [[60, 45]], source: [30, 45] };
  const layers = { repaired: plain(ORIGINAL), damageMap: squaresAt(10, 24) };
  copyMarked(plain(REPAIRED), layers.repaired, layers.damageMap);
  const picture = await encodePng(plain(ORIGINAL));
  const recipe = {
    photo: PHOTO,
    source: { file: picture, isKnownWhole: true },
    edits: { ...NO_EDITS, strokes: [tap, copy] },
    pastedRepair: { picture, area: await encodePng(squaresAt(100)), strokes: [tap] },
  } satisfies Partial<Recipe>;

  const { takenBack, pasted } = await applyEdits(layers, recipe as unknown as Recipe);
  expect([14, 28].map((x) => colourAt(layers.repaired, [x, 14])[0])).toEqual([ORIGINAL, REPAIRED]);
  expect(takenBack).toEqual(squaresAt(10));
  expect(pasted).toEqual(squaresAt(100));
});

test("a thing that is taken back and moved is in the full size as in the preview", async () => {
  const photo = { width: 2400, height: 400 };
  const strokes: Stroke[] = [
    { brush: "keep", radius: 20, points: [[220, 120]], isWholeRepair: true },
    { brush: "copy", radius: 50, points: [[820, 120]], source: [220, 120] },
    { brush: "copy", radius: 50, points: [[220, 120]], source: [1500, 120] },
  ];
  const thing = blankRaster(photo, 1);
  markBox(thing, { left: 200, top: 100, width: 40, height: 40 });
  const original = plain(REPAIRED, photo);
  copyMarked(plain(ORIGINAL, photo), original, thing);
  const source = { file: await encodePng(original), isKnownWhole: true };

  let previewedMap;
  for (const scale of [0.5, 1]) {
    const size = { width: scale * photo.width, height: scale * photo.height };
    const damageMap = copyRaster(await resizeMask(thing, size));
    const layers = { repaired: plain(REPAIRED, size), damageMap };
    const recipe = { photo, source, edits: { ...NO_EDITS, strokes }, previewedMap };
    await applyEdits(layers, recipe as unknown as Recipe);
    const levels = [220, 820].map((x) => colourAt(layers.repaired, [scale * x, scale * 120])[0]);
    expect(levels).toEqual([REPAIRED, ORIGINAL]);
    previewedMap = await encodePng(damageMap);
  }
});
