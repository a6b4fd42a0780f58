import fc from "fast-check";
import { expect, test } from "vitest";
import { cropBetween } from "@/lib/domain/studio/adjustments";
import { largestSharpPaper } from "./advice";
import { automaticFraming, completeFraming } from "./automatic-framing";
import { isSharp } from "./best-option";
import { PAPER_SKUS, PRINT_PRODUCTS } from "./catalogue";
import { layOutPrint } from "./layout";

const FRAMED = PRINT_PRODUCTS["GLOBAL-CFP-8X10"];
const RUNS = { seed: 1839, numRuns: 500 };

const side = fc.integer({ min: 200, max: 3000 });
const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
const corner = fc.tuple(share, share);
const boxes = fc.tuple(corner, corner).map(([from, to]) => cropBetween(from, to));
const pictures = fc.record({ width: side, height: side, heads: fc.option(boxes, { freq: 3 }) });
const products = fc.constantFrom(...Object.values(PRINT_PRODUCTS));

test("a print keeps the top of its picture, all but a margin at the sides, and every known head", () => {
  const property = fc.property(pictures, products, (picture, product) => {
    const { source } = layOutPrint(picture, product, automaticFraming(picture, product));
    const { left, top, width, height } = picture.heads ?? cropBetween([0.5, 0.5], [0.5, 0.5]);
    const slack = 0.013;
    expect(source.top).toBe(0);
    expect(source.left / picture.width).toBeLessThan(Math.min(left, 0.06) + slack);
    expect((source.left + source.width) / picture.width).toBeGreaterThan(
      Math.max(left + width, 0.94) - slack,
    );
    expect(source.height / picture.height).toBeGreaterThan(Math.max(top + height, 0.825) - slack);
  });
  fc.assert(property, RUNS);
});

test.each([
  ["an upright 2:3 photo is shortened from below", 800, 1200, null, "crop", 0],
  ["a square one is kept whole", 1000, 1000, null, "border", 0.5],
  ["a photo of the paper's shape fills it", 800, 1004, [0, 0, 1, 1], "crop", 0],
  ["a child at the bottom keeps it whole", 800, 1200, [0.2, 0.1, 0.8, 0.95], "border", 0.6],
  ["a head near one side moves the crop", 860, 1000, [0.014, 0, 0.5, 0.5], "crop", 0.2],
])("on a framed 8 × 10, %s", (_, width, height, edges, fit, position) => {
  const heads = edges && cropBetween(edges.slice(0, 2), edges.slice(2));
  expect(automaticFraming({ width, height, heads }, FRAMED)).toEqual({
    fit,
    cropPosition: expect.closeTo(position),
  });
});

test("what a request names is kept, and a position alone means a crop", () => {
  const automatic = { fit: "border", cropPosition: 0.25 } as const;
  const asked = [{}, { fit: "crop" }, { cropPosition: 0 }] as const;
  expect(asked.map((framing) => completeFraming(framing, automatic))).toEqual([
    automatic,
    { fit: "crop", cropPosition: 0.25 },
    { fit: "crop", cropPosition: 0 },
  ]);
});

test("the order form calls every size sharp that the upload has promised", () => {
  const property = fc.property(pictures, ({ heads, ...scan }) => {
    const promised = largestSharpPaper(scan)?.inches.width ?? 0;
    const enhanced = { width: 2 * scan.width, height: 2 * scan.height, heads };
    for (const sku of PAPER_SKUS.filter((paper) => PRINT_PRODUCTS[paper].inches.width <= promised))
      expect(isSharp(enhanced, sku, automaticFraming(enhanced, PRINT_PRODUCTS[sku]))).toBe(true);
  });
  fc.assert(property, RUNS);
  expect(largestSharpPaper({ width: 600, height: 900 })?.inches.width).toBe(8);
  expect(largestSharpPaper({ width: 500, height: 750 })?.inches.width).toBe(5);
});
