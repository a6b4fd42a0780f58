import fc from "fast-check";
import { expect, it } from "vitest";
import { areaOf, blankRaster, lumaAt, resize } from "@/lib/imaging/pixels/raster";
import { enlarge } from "./enlarge";

const patterned = (width: number, height: number) => ({
  data: Uint8Array.from({ length: width * height }, (_, at) => 60 + ((at * 37) % 120)),
  width,
  height,
});

it("takes its brightness from the model and its tint from the photo, in every band", async () => {
  const [width, height] = [fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 900 })];
  const zoom = fc.constantFrom(1.01, 1.5, 2);
  await fc.assert(
    fc.asyncProperty(width, height, zoom, async (width, height, zoom) => {
      const brown = blankRaster({ width, height }, 3);
      brown.data.set(brown.data.map((_, at) => [140, 110, 80][at % 3]));
      const doubled = patterned(2 * width, 2 * height);
      const size = { width: Math.round(zoom * width), height: Math.round(zoom * height) };

      const { data } = await enlarge(brown, doubled, size);
      const brightness = (await resize(doubled, size)).data;
      const isRight = (level: number, index: number) =>
        Math.abs(lumaAt(data, index * 3) - level) <= 1 &&
        data[index * 3] - data[index * 3 + 2] === 60;
      expect(data).toHaveLength(areaOf(size) * 3);
      expect(brightness.every(isRight)).toBe(true);
    }),
    { numRuns: 30 },
  );
});

it("keeps a spot of colour in its place", async () => {
  const spotted = blankRaster({ width: 3, height: 3 }, 3);
  spotted.data.fill(100).set([160, 100, 100], 4 * 3);
  const grey = blankRaster({ width: 6, height: 6 }, 1);
  grey.data.fill(100);

  const reds = [...(await enlarge(spotted, grey, grey)).data.filter((_, at) => at % 3 === 0)];
  expect(reds[2 * 6 + 2]).toBeGreaterThan(120);
  expect(reds).toEqual(reds.toReversed());
});
