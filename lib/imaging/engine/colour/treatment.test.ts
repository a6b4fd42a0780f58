import { expect, it } from "vitest";
import { copyRaster } from "@/lib/imaging/pixels/raster";
import { correctionOf } from "./treatment";

const levels = Array.from({ length: 256 }, (_, level) => level);
const strip = (...data: number[]) => ({ width: data.length, height: 1, data });
const photo = {
  width: 4,
  height: 1,
  data: Uint8Array.of(60, 50, 30, 140, 120, 80, 200, 150, 130, 230, 220, 180),
};

it("renders a stored plan for a monochrome print as it always has", () => {
  const revive = {
    curve: levels.map((level) => 1.2 * level - 20),
    toning: levels.map((level) => ({ red: level / 10, blue: -level / 5 })),
    gentle: levels.map((level) => ({ red: level / 20, blue: -level / 12 })),
    ownColour: strip(0, 200),
    lighter: strip(140, 127),
  };
  const pixels = copyRaster(photo);
  correctionOf({ revive })(pixels);
  expect([...pixels.data]).toEqual([56, 53, 48, 140, 132, 123, 200, 166, 162, 243, 243, 229]);
});
