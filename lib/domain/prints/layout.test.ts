import fc from "fast-check";
import { expect, test } from "vitest";
import { PRINT_PRODUCTS } from "./catalogue";
import { layOutPrint, PRINT_FITS } from "./layout";

const side = fc.integer({ min: 1, max: 12_000 });
const framings = fc.record({
  fit: fc.constantFrom(...PRINT_FITS),
  cropPosition: fc.double({ min: 0, max: 1, noNaN: true }),
});

test("the crop stays inside the photo, and the picture inside the paper", () => {
  const products = fc.constantFrom(...Object.values(PRINT_PRODUCTS));
  const property = fc.property(
    fc.record({ width: side, height: side }),
    products,
    framings,
    (photo, product, framing) => {
      const { source, target, paper } = layOutPrint(photo, product, framing);
      for (const [inner, outer] of [
        [source, photo],
        [target, paper],
      ] as const) {
        expect(
          Math.min(inner.left, inner.top, inner.width - 1, inner.height - 1),
        ).toBeGreaterThanOrEqual(0);
        expect(inner.left + inner.width).toBeLessThanOrEqual(outer.width);
        expect(inner.top + inner.height).toBeLessThanOrEqual(outer.height);
      }
      if (framing.fit === "border") expect(source).toMatchObject(photo);
      else expect(target).toMatchObject(paper);
    },
  );
  fc.assert(property, { seed: 1839, numRuns: 500 });
});

test("dpi counts only the pixels that reach the paper", () => {
  const layout = layOutPrint({ width: 3000, height: 600 }, PRINT_PRODUCTS["GLOBAL-PHO-4X6"], {
    fit: "crop",
    cropPosition: 1,
  });
  expect(layout).toMatchObject({ isLandscape: true, source: { left: 2100, width: 900 }, dpi: 150 });
});
