import sharp from "sharp";
import { expect, test } from "vitest";
import { blankRaster } from "@/lib/imaging/pixels/raster";
import { makeExamplePictures } from "./shop-pictures";

test("an example's before picture keeps its top when the after has another shape", async () => {
  const before = blankRaster({ width: 40, height: 80 }, 3);
  before.data.fill(128, 0, 40 * 10 * 3);
  const { files } = await makeExamplePictures(before, blankRaster({ width: 40, height: 40 }, 3));
  const atTop = await sharp(files["before.webp"])
    .extract({ left: 384, top: 20, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(Math.abs(atTop[0] - 128)).toBeLessThan(8);
});
