import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PHOTO_FORMATS } from "@/lib/domain/photos/uploads";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { isPhotoRefusal, type PhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { withoutMetadata } from "@/lib/imaging/without-metadata";
import { customerFiles } from "@/tests/fixtures/customer-files";
import { fineJpeg, open, scene } from "@/tests/fixtures/files/common";
import { plainFiles } from "@/tests/fixtures/files/formats";
import { makeScene, meanDifference } from "@/tests/fixtures/photos";

const files = await customerFiles();
const plain = await plainFiles();

/** Any error but a refusal fails the test. */
function pictureOrRefusal(bytes: Uint8Array): Promise<Raster | PhotoRefusal> {
  return decodePhoto(bytes).catch((error: unknown) => {
    if (isPhotoRefusal(error)) return error;
    throw error;
  });
}

describe.concurrent("files that customers bring", () => {
  for (const { name, bytes, expected, twin } of files) {
    if ("refusal" in expected) {
      it(`refuses ${name}`, async () => {
        await expect(decodePhoto(bytes)).rejects.toMatchObject({
          name: "PhotoRefusal",
          message: expect.stringMatching(expected.refusal),
        });
      });
    } else {
      it(`reads ${name} as its clean twin`, async () => {
        const picture = await decodePhoto(bytes);
        expect({ width: picture.width, height: picture.height }).toEqual(expected);
        expect(meanDifference(picture, twin!.image)).toBeLessThanOrEqual(twin!.tolerance);
      });
    }
  }
});

it.each(files.filter(({ name, expected }) => /-16|ten-bit/.test(name) && "width" in expected))(
  "gives an artist the same picture as $name",
  async ({ bytes }) => {
    const picture = await decodePhoto(bytes);
    const copy = await withoutMetadata(bytes, picture);
    expect(meanDifference(await decodePhoto(copy.bytes), picture)).toBe(0);
  },
);

describe("the caller's bytes", () => {
  it.each(PHOTO_FORMATS)("may be a view, and are left unchanged, for %s", async (format) => {
    const padded = new Uint8Array(plain[format].length + 10);
    padded.set(plain[format], 7);
    const view = padded.subarray(7, -3);

    expect((await decodePhoto(view)).width).toBe(scene.width);
    expect(plain[format].equals(view)).toBe(true);
  });
});

describe.concurrent.each(PHOTO_FORMATS)("a spoiled %s", (format) => {
  const whole = plain[format];
  // HEIC and BMP start a thread for each file.
  const runs = { seed: 1, numRuns: format === "heic" || format === "bmp" ? 12 : 60 };

  it("is refused when cut short, unless every pixel is still there", async () => {
    const original = await decodePhoto(whole);
    const length = fc.integer({ min: 0, max: whole.length - 1 });
    const property = fc.asyncProperty(length, async (kept) => {
      const result = await pictureOrRefusal(whole.subarray(0, kept));
      return isPhotoRefusal(result) || meanDifference(result, original) === 0;
    });
    await fc.assert(property, runs);
  });

  it("gives a well-formed picture or a refusal when bytes change", async () => {
    const position = fc.oneof(fc.nat(400), fc.nat(whole.length - 1));
    const changes = fc.array(fc.tuple(position, fc.nat(255)), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(changes, async (pairs) => {
      const bytes = Buffer.from(whole);
      for (const [at, value] of pairs) bytes[at] = value;
      const result = await pictureOrRefusal(bytes);
      return isPhotoRefusal(result) || result.data.length === result.width * result.height * 3;
    });
    await fc.assert(property, runs);
  });
});

describe("a JPEG that was cut and then given an end marker", () => {
  const closeAt = (jpeg: Buffer, length: number) =>
    Buffer.concat([jpeg.subarray(0, length), jpeg.subarray(-2)]);

  it("is refused wherever the cut falls before the last block", async () => {
    const length = fc.integer({ min: 2, max: plain.jpeg.length - 30 });
    const property = fc.asyncProperty(length, async (kept) =>
      isPhotoRefusal(await pictureOrRefusal(closeAt(plain.jpeg, kept))),
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("is accepted when only the last block of a full-size photo is touched", async () => {
    const photo = makeScene({ width: 640, height: 480, seed: 4 });
    const jpeg = await fineJpeg(open(photo));

    expect(meanDifference(await decodePhoto(closeAt(jpeg, jpeg.length - 4)), photo)).toBeLessThan(
      1,
    );
    await expect(decodePhoto(closeAt(jpeg, jpeg.length - 100))).rejects.toThrow(/incomplete/);
  });
});
