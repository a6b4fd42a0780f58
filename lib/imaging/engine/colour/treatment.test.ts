import { describe, expect, it } from "vitest";
import { copyRaster } from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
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

describe("a colour print's stains", () => {
  // Clear on the left, and on the right half of the blue is gone.
  const blotches = { width: 2, height: 1, data: [128, 128, 128, 128, 128, 217] };
  const stained = { width: 8, height: 2, data: new Uint8Array(48).fill(100) };

  it("are divided out where they lie", () => {
    const pixels = copyRaster(stained);
    correctionOf({ blotches })(pixels);
    expect([...pixels.data.subarray(0, 3)]).toEqual([100, 100, 100]);
    expect([...pixels.data.subarray(-3)]).toEqual([100, 100, 200]);
  });

  it("come out of a window as they do out of the whole scan", () => {
    const correct = correctionOf({
      blotches,
      print: { left: 0.25, top: 0, width: 0.5, height: 1 },
    });
    const window = { left: 3, top: 1, width: 4, height: 1 };
    const [whole, part] = [copyRaster(stained), readBox(stained, window)];
    correct(whole);
    correct(part, { window, photo: stained });
    expect(part).toEqual(readBox(whole, window));
  });
});
