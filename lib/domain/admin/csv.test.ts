import fc from "fast-check";
import { expect, test } from "vitest";
import { csvLine } from "./csv";

const awkwardText = fc.string({ unit: fc.constantFrom(...'=+-@",; \t\r\naé1') });
const RUNS = { seed: 5, numRuns: 2000 };

function readCells(line: string): string[] {
  return [...line.matchAll(/(?:"((?:[^"]|"")*)"|([^",\r\n]*))(?:,|\r\n$)/gy)].map(
    ([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain,
  );
}

test("text reads back unchanged, but for the apostrophes that disarm formulas", () => {
  fc.assert(
    fc.property(fc.array(awkwardText, { minLength: 1 }), (cells) => {
      expect(readCells(csvLine(cells)).map((cell) => cell.replaceAll("'", ""))).toEqual(cells);
    }),
    RUNS,
  );
});

test("no cell starts a formula, whether commas or semicolons split the line", () => {
  fc.assert(
    fc.property(fc.array(awkwardText, { minLength: 1 }), (cells) => {
      const line = csvLine(cells);
      for (const cell of [...readCells(line), ...line.split(/[;\r\n]/)])
        expect(cell).not.toMatch(/^[\s"]*[=+\-@]/);
    }),
    RUNS,
  );
});

test("numbers and dates stay numbers and dates", () => {
  expect(csvLine([-19.99, new Date("2026-01-31T23:59:59.999Z"), null, true])).toBe(
    "-19.99,2026-01-31 23:59:59,,yes\r\n",
  );
});
