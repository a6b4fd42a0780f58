import { expect, test } from "vitest";
import { DEFAULT_PRICES } from "@/lib/domain/money/price-list";
import { PAPER_SKUS, PRINT_PRODUCTS } from "./catalogue";
import { COUNTRY_CODES } from "./recipient";

test("the catalogue has five papers, for eight countries", () => {
  const prints = PAPER_SKUS.map((sku) => {
    const { width, height } = PRINT_PRODUCTS[sku].pixels;
    return `${sku} ${width}x${height} ${DEFAULT_PRICES.prints[sku]}`;
  });
  expect(prints).toEqual([
    "GLOBAL-PHO-4X6 1200x1800 1000",
    "GLOBAL-PHO-5X7-PRO 1535x2125 1500",
    "GLOBAL-PHO-8X10 2400x3000 2400",
    "GLOBAL-BLP-11X14 3307x4200 3400",
    "GLOBAL-PHO-16X20 4800x6000 4900",
  ]);
  expect(COUNTRY_CODES).toEqual(["US", "CA", "GB", "AU", "DE", "FR", "IT", "ES"]);
});
