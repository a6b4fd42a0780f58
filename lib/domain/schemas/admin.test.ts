import { expect, test } from "vitest";
import { PAGE_SIZES } from "@/lib/domain/shop/page-sizes";
import { DATE_RANGES } from "./admin";

test("the back office offers three page sizes and four periods", () => {
  expect(PAGE_SIZES).toEqual([25, 50, 100]);
  expect(DATE_RANGES).toEqual(["7", "30", "90", "365"]);
});
