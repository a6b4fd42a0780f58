import { expect, test } from "vitest";
import { cartBadge } from "./cart";

test("the cart's badge stops at 99+", () => {
  expect([99, 100].map(cartBadge)).toEqual(["99", "99+"]);
});
