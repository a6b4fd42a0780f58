import fc from "fast-check";
import { expect, test } from "vitest";
import { loginPathFor, safeReturnPath } from "./return-path";

test("no return path leads off the site", () => {
  const pieces = fc.array(
    fc.constantFrom("/", "\\", ".", "..", "\t", "%2f", "@", "https:", "evil.example", "?", "#"),
    { maxLength: 7 },
  );
  const property = fc.property(
    pieces,
    (parts) =>
      new URL(safeReturnPath(parts.join("")), "https://shop.example").host === "shop.example",
  );
  fc.assert(property, { seed: 1839, numRuns: 3000 });
});

test("the login address keeps ad parameters apart from the way back", () => {
  expect(loginPathFor("/?gclid=AbC")).toBe("/login?gclid=AbC");
  expect(loginPathFor("/history?page=2&utm_source=x")).toBe(
    "/login?utm_source=x&next=%2Fhistory%3Fpage%3D2",
  );
});
