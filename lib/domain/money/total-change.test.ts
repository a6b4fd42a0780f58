import { expect, test } from "vitest";
import type { Order } from "@/lib/domain/replies/orders";
import { describeTotalChange } from "./total-change";

const BEFORE = {
  lines: [{ cartItemId: "a", quantity: 1, print: null }],
  subtotal: 20,
  discountPercent: 0,
  shipping: 0,
  credit: 0,
  couponAmount: 5,
  total: 15,
} as Order;

test.each<[Partial<Order>, string]>([
  [{ lines: [{ ...BEFORE.lines[0], quantity: 2 }], subtotal: 40 }, "your cart has changed"],
  [{ subtotal: 25 }, "our prices have changed"],
  [{ couponAmount: 1 }, "your coupon has changed"],
  [{ couponAmount: 0 }, "your coupon no longer applies"],
])("names the cause of %j", (change, cause) => {
  expect(describeTotalChange(BEFORE, { ...BEFORE, ...change, total: 20 })).toBe(
    `Your total is now $20.00 instead of $15.00, because ${cause}.`,
  );
});

test("says nothing of a checkout that was only renewed", () => {
  expect(describeTotalChange(BEFORE, BEFORE)).toBeNull();
});
