import { expect, test } from "vitest";
import { copyRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { inPixels } from "@/lib/imaging/pixels/tiles";
import { PICTURES, readPicture } from "@/tests/fixtures/pictures";
import { findFeederLines } from "./feeder-lines";

function withGreenLine(picture: Raster, column: number, from = 0) {
  const lined = copyRaster(picture);
  for (let y = from; y < lined.height; y++) {
    const at = (y * lined.width + column) * 3;
    lined.data.set([lined.data[at] / 2, 128 + lined.data[at + 1] / 2, lined.data[at + 2] / 2], at);
  }
  return lined;
}

test.each(PICTURES)("on the %s, only a line from end to end is a feeder's", async (name) => {
  const picture = await readPicture(name);
  const found = findFeederLines(withGreenLine(picture, 120)).map((box) => inPixels(box, picture));
  expect(found).toEqual([{ left: 120, top: 0, width: 1, height: picture.height }]);
  expect(findFeederLines(picture)).toEqual([]);
  expect(findFeederLines(withGreenLine(picture, 120, picture.height >> 2))).toEqual([]);
});
