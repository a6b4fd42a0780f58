import { expect, test } from "vitest";
import type { CropBox } from "@/lib/domain/studio/adjustments";
import type { Stroke } from "@/lib/domain/studio/edits";
import { markBox } from "@/lib/imaging/pixels/masks";
import { blankRaster } from "@/lib/imaging/pixels/raster";
import { remainsAfter } from "./after-edits";
import { verdictOn } from "./verdict";

const SIZE = { width: 200, height: 200 };
const [left, evened, repainted] = [0, 1, 2].map(() => blankRaster(SIZE, 1));
markBox(left, { left: 152, top: 20, width: 8, height: 8 });
markBox(repainted, { left: 0, top: 180, width: 20, height: 20 });

const BEFORE = { left, evened, repainted, faces: [], people: null };
const UNTOUCHED = { edits: { strokes: [], crop: null }, photo: SIZE, damageMap: repainted };

function verdictAfter(strokes: Stroke[], crop: CropBox | null = null, damageMap = repainted) {
  const touchUp = { edits: { strokes, crop }, photo: SIZE, damageMap };
  return verdictOn(remainsAfter(BEFORE, touchUp)).verdict;
}
const dab = (brush: Stroke["brush"], x: number, y: number, radius: number): Stroke => ({
  brush,
  radius,
  points: [[x, y]],
});

test("without edits, a mark that was left and a guessed corner are both named", () => {
  expect(verdictAfter([])).toMatchObject({
    state: "nearly_finished",
    places: ["top right", "bottom left"],
  });
});

test("mending the mark and copying over the corner finish the photo", () => {
  expect(verdictAfter([dab("mend", 156, 24, 5.5)]).places).toEqual(["bottom left"]);
  expect(verdictAfter([dab("mend", 156, 24, 5.5), dab("copy", 10, 190, 16)]).state).toBe(
    "finished",
  );
});

test("what is cropped away or taken back does not count", () => {
  const crop = { left: 0, top: 0, width: 1, height: 0.85 };
  expect(verdictAfter([], crop).places).toEqual(["top right"]);
  expect(verdictAfter([], null, blankRaster(SIZE, 1)).places).toEqual(["top right"]);
});

test.each([100, 104, 108])("a wide Mend stroke is a guess too, at %i", (at) => {
  expect(verdictAfter([dab("mend", at, at, 15)]).places).toContain("middle");
});

test("heavy mottle needs an artist, until the backdrop that it lies on is evened", () => {
  const backdrop = blankRaster(SIZE, 1);
  markBox(backdrop, { left: 0, top: 0, width: 200, height: 120 });
  const before = { ...BEFORE, evened: { ...backdrop, data: backdrop.data.map((on) => on && 30) } };

  expect(verdictOn(remainsAfter(before, UNTOUCHED)).verdict.state).toBe("needs_artist");
  expect(
    verdictOn(remainsAfter(before, { ...UNTOUCHED, evenedBackdrop: backdrop })).verdict,
  ).toMatchObject({
    state: "nearly_finished",
    places: ["bottom left"],
  });
});

test("evening the backdrop does not bring back the top of a head", () => {
  const [people, loss] = [0, 1].map(() => blankRaster(SIZE, 1));
  markBox(people, { left: 60, top: 70, width: 80, height: 130 });
  markBox(loss, { left: 50, top: 66, width: 100, height: 8 });
  const evenedBackdrop = { ...people, data: people.data.map((on) => 255 - on) };
  const before = { ...BEFORE, people, repainted: loss };
  const remains = remainsAfter(before, { ...UNTOUCHED, damageMap: loss, evenedBackdrop });
  expect(verdictOn(remains).verdict.state).toBe("needs_artist");
});

test("mending the scenery adds no guess, and does not hide the engine's", () => {
  const strokes = [dab("mend", 10, 190, 60), dab("mend", 156, 24, 20)];
  const withNobody = { ...BEFORE, people: blankRaster(SIZE, 1) };
  const remains = remainsAfter(withNobody, { ...UNTOUCHED, edits: { strokes, crop: null } });
  expect(verdictOn(remains).verdict.places).toEqual(["bottom left"]);
});
