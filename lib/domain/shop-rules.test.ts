// The figures and messages that customers and outside programs rely on.
import { expect, test } from "vitest";
import { PAPER_SKUS } from "@/lib/domain/prints/catalogue";
import { cartBadge } from "@/lib/domain/orders/cart";
import { PAGE_SIZES } from "@/lib/domain/shop/page-sizes";
import { DEFAULT_PRICES } from "@/lib/domain/money/price-list";
import { PRINT_PRODUCTS } from "./prints/catalogue";
import { COUNTRY_CODES } from "./prints/recipient";
import { DATE_RANGES } from "./schemas/admin";
import { addPrintSchema, recipientSchema } from "./schemas/cart";
import { noteField } from "./schemas/photos";
import {
  DEFAULT_WEB_FORMAT_MAX_BYTES,
  formatFileSize,
  HUMAN_RESULT,
} from "@/lib/domain/photos/uploads";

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

test("an address names its missing fields in order", () => {
  const { error } = recipientSchema.safeParse({ countryCode: "" });
  expect(error?.issues.map(({ message }) => message)).toEqual(
    ["Full Name", "Address Line 1", "City", "State/County", "Postal/Zip Code", "Country"].map(
      (label) => `${label} is required`,
    ),
  );
});

test("a print needs its photo", () => {
  expect(addPrintSchema.safeParse({}).error?.issues[0].message).toBe("Restoration ID is required");
});

test("uploads and notes have their limits", () => {
  expect([DEFAULT_WEB_FORMAT_MAX_BYTES, HUMAN_RESULT.maxBytes]).toEqual([10_485_760, 52_428_800]);
  const isAccepted = (length: number) => noteField.safeParse("x".repeat(length)).success;
  expect([500, 501].map(isAccepted)).toEqual([true, false]);
});

test("file sizes have a unit and at most two decimals", () => {
  expect([0, 1023, 1536, 2_573_853, 2 ** 30].map(formatFileSize)).toEqual([
    "0 Bytes",
    "1023 Bytes",
    "1.5 KB",
    "2.45 MB",
    "1 GB",
  ]);
});

test("the cart's badge stops at 99+", () => {
  expect([99, 100].map(cartBadge)).toEqual(["99", "99+"]);
});

test("the back office offers three page sizes and four periods", () => {
  expect(PAGE_SIZES).toEqual([25, 50, 100]);
  expect(DATE_RANGES).toEqual(["7", "30", "90", "365"]);
});
