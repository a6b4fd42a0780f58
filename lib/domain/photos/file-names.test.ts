import fc from "fast-check";
import { expect, test } from "vitest";
import { cleanFileName, uniqueNamer } from "./file-names";

test("any name becomes one that is safe in a header, a ZIP and the database", () => {
  const names = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(".", "/", "\\", "\n", "\0", " ", "a") }),
  );
  const property = fc.property(names, (name) => {
    const cleaned = cleanFileName(name);
    expect(cleaned).not.toMatch(/[/\\\p{Cc}]|^\.*$/u);
    expect(cleaned.isWellFormed()).toBe(true);
  });
  fc.assert(property, { seed: 1839, numRuns: 500 });
});

test("repeated names never collide, even where letter case does not count", () => {
  const property = fc.property(
    fc.array(fc.constantFrom("a.jpg", "A.JPG", "a (2).jpg", "a")),
    (names) => {
      const given = names.map(uniqueNamer());
      expect(new Set(given.map((name) => name.toLowerCase())).size).toBe(names.length);
    },
  );
  fc.assert(property, { seed: 1839 });
});
