import { expect, test } from "vitest";
import type { CropBox } from "@/lib/domain/studio/adjustments";
import type { Stroke } from "@/lib/domain/studio/edits";
import { markBox } from "@/lib/imaging/pixels/masks";
import { blankRaster } from "@/lib/imaging/pixels/raster";
import { remainsAfter } from "./after-edits";
import { verdictOn } from "./verdict";

const SIZE = { width: 200, height: 200 };
const [left, repainted] = [blankRaster(SIZE, 1), blankRaster(SIZE, 1)];
markBox(left, { left: 150, top: 20, width: 4, height: 4 });
markBox(repainted, { left: 0, top: 180, width: 20, height: 20 });

function verdictAfter(strokes: Stroke[], crop: CropBox | null = null, damageMap = repainted) {
  const touchUp = { edits: { strokes, crop }, photo: SIZE, damageMap };
  return verdictOn(remainsAfter({ left, repainted, faces: [], people: null }, touchUp)).verdict;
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
  expect(verdictAfter([dab("mend", 152, 22, 4)]).places).toEqual(["bottom left"]);
  expect(verdictAfter([dab("mend", 152, 22, 4), dab("copy", 10, 190, 16)]).state).toBe("finished");
});

test("what is cropped away or taken back does not count", () => {
  const crop = { left: 0, top: 0, width: 1, height: 0.85 };
  expect(verdictAfter([], crop).places).toEqual(["top right"]);
  expect(verdictAfter([], null, blankRaster(SIZE, 1)).places).toEqual(["top right"]);
});

test("a wide Mend stroke is a guess too", () => {
  expect(verdictAfter([dab("mend", 100, 100, 15)]).places).toContain("middle");
});
