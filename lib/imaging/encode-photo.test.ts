import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { encodePhoto } from "./encode-photo";
import { makeFlat, makeScene, meanDifference } from "@/tests/fixtures/photos";
import { decodePhoto } from "./decode/decode-photo";

const scene = makeScene({ width: 200, height: 150, seed: 1 });

describe("encodePhoto", () => {
  it.each(["jpg", "png"] as const)("tags a %s as sRGB and adds nothing else", async (format) => {
    const header = await sharp(await encodePhoto(scene, format)).metadata();
    expect(header.icc?.toString("latin1").replaceAll("\0", "")).toContain("sRGB");
    expect([header.exif, header.xmp, header.orientation]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  it("keeps every value in a PNG, whether or not the reader applies its profile", async () => {
    const data = new Uint8Array(256 * 256 * 3).map((_, at) => Math.imul(at, at * 40_503) >>> 13);
    const png = await encodePhoto({ data, width: 256, height: 256 }, "png");

    expect(Buffer.compare((await decodePhoto(png)).data, data)).toBe(0);
    expect(Buffer.compare(await sharp(png, { ignoreIcc: true }).raw().toBuffer(), data)).toBe(0);
  });

  it("writes a close JPEG with full colour resolution", async () => {
    const jpeg = await encodePhoto(scene, "jpg");
    expect((await sharp(jpeg).metadata()).chromaSubsampling).toBe("4:4:4");
    expect(meanDifference(await decodePhoto(jpeg), scene)).toBeLessThan(1);
  });

  it("shortens a picture only where JPEG cannot hold it", async () => {
    const strip = makeFlat(70_000, 2, 90);
    expect(await decodePhoto(await encodePhoto(strip, "jpg"))).toMatchObject({
      width: 65_500,
      height: 2,
    });
    expect(await decodePhoto(await encodePhoto(strip, "png"))).toMatchObject({
      width: 70_000,
      height: 2,
    });
  });
});
