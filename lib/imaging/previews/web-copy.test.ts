import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { makeFlat, makeScene, meanDifference } from "@/tests/fixtures/photos";
import { makeWebCopy } from "./web-copy";

describe("makeWebCopy", () => {
  it.each(["pixels", "jpg", "png"] as const)(
    "makes a bare progressive JPEG from %s",
    async (kind) => {
      const scene = makeScene({ width: 600, height: 400, seed: 1 });
      const copy = await makeWebCopy(
        kind === "pixels" ? scene : await encodePhoto(scene, kind),
        300,
      );

      const header = await sharp(copy).metadata();
      expect(header).toMatchObject({ format: "jpeg", isProgressive: true, hasProfile: false });
      expect(header.exif).toBeUndefined();
      const smallScene = makeScene({ width: 300, height: 200, seed: 1 });
      expect(meanDifference(await decodePhoto(copy), smallScene)).toBeLessThan(2);
    },
  );

  it.each([
    { from: [40, 30], maxSide: 480, to: [40, 30] },
    { from: [1, 1], maxSide: 480, to: [1, 1] },
    { from: [600, 900], maxSide: 480, to: [320, 480] },
    { from: [2, 9000], maxSide: 480, to: [1, 480] },
    { from: [70_000, 1], maxSide: 100_000, to: [65_500, 1] },
  ])("fits $from within $maxSide", async ({ from, maxSide, to }) => {
    const copy = await makeWebCopy(makeFlat(from[0], from[1], 90), maxSide);
    const { width, height } = await sharp(copy).metadata();
    expect([width, height]).toEqual(to);
  });
});
