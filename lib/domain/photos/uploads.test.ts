import { expect, test } from "vitest";
import { noteField } from "@/lib/domain/schemas/photos";
import { DEFAULT_WEB_FORMAT_MAX_BYTES, formatFileSize, HUMAN_RESULT } from "./uploads";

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
