import { expect, it } from "vitest";
import { pixelsInBox } from "@/tests/fixtures/planes";
import { locateFaces } from "./locate-faces";

const SIZE = { width: 300, height: 200 };
const faceAt = (left: number, top: number) =>
  pixelsInBox(SIZE, { left, top, width: 40, height: 40 });

it("finds a face's middle and the gap between its eyes", () => {
  expect(locateFaces([faceAt(100, 60)], SIZE)).toEqual([{ x: 119.5, y: 79.5, eyeGap: 19.2 }]);
});

it("parts two heads that touch", () => {
  const faces = locateFaces([[...faceAt(100, 60), ...faceAt(140, 60)]], SIZE);
  expect(faces.map(({ x }) => x)).toEqual([119.5, 159.5]);
});
