import fc from "fast-check";
import { expect, test } from "vitest";
import { isOwnPlace, loginPathFor, safeReturnPath, withCoupon } from "./return-path";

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

test("a coupon travels to the login page and back", () => {
  expect(loginPathFor("/?coupon=A%26B")).toBe("/login?coupon=A%26B&next=%2F%3Fcoupon%3DA%2526B");
  expect(withCoupon("/results/1?photo=2", "A&B")).toBe("/results/1?photo=2&coupon=A%26B");
});

test("the wizard's later steps are her own place, and an ad's address is not", () => {
  const paths = ["/", "/?coupon=A", "/?step=mode", "/?restorationId=1", "/history"];
  expect(paths.filter(isOwnPlace)).toEqual(["/?step=mode", "/?restorationId=1", "/history"]);
});

test("the login address keeps ad parameters apart from the way back", () => {
  expect(loginPathFor("/?gclid=AbC")).toBe("/login?gclid=AbC");
  expect(loginPathFor("/history?page=2&utm_source=x")).toBe(
    "/login?utm_source=x&next=%2Fhistory%3Fpage%3D2",
  );
});
