import fc from "fast-check";
import { expect, it } from "vitest";
import { blankRaster } from "./raster";
import { readBox, tilesOf, writeCore } from "./tiles";

const side = fc.integer({ min: 1, max: 70 });

it("cuts any picture into windows on the model's grid, which rebuild it", () => {
  fc.assert(
    fc.property(side, side, (width, height) => {
      const data = Uint8Array.from({ length: width * height * 3 }, (_, at) => 1 + (at % 251));
      const picture = { data, width, height };
      const rebuilt = blankRaster(picture, 3);
      for (const tile of tilesOf(picture, { side: 32, margin: 8, stride: 8 })) {
        expect(Object.values(tile.window).every((length) => length % 8 === 0)).toBe(true);
        writeCore(rebuilt, readBox(picture, tile.window), tile);
      }
      expect(Buffer.compare(rebuilt.data, data)).toBe(0);
    }),
  );
});

it("mirrors the picture past its edges", () => {
  const row = { data: Uint8Array.of(1, 2, 3), width: 3, height: 1 };
  const { data } = readBox(row, { left: 1, top: 0, width: 4, height: 2 });
  expect([...data]).toEqual([2, 3, 3, 2, 2, 3, 3, 2]);
});
