import { expect, it, vi } from "vitest";
import { isPhotoRefusal, PhotoRefusal } from "./photo-refusal";

it("recognises a refusal from another copy of the module", async () => {
  vi.resetModules();
  const otherCopy = await import("./photo-refusal");
  const refusal = new otherCopy.PhotoRefusal("empty");

  expect(refusal).not.toBeInstanceOf(PhotoRefusal);
  expect(isPhotoRefusal(refusal)).toBe(true);
});

it.each([new Error("damaged"), null, "PhotoRefusal"])("does not take %s for a refusal", (value) => {
  expect(isPhotoRefusal(value)).toBe(false);
});
