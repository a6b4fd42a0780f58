import sharp from "sharp";
import { expect, test } from "vitest";
import { decodePhoto } from "./decode/decode-photo";
import { withoutMetadata } from "./without-metadata";

const LOCATION = { IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 30/1 0/1" } };
const levels = Uint16Array.from({ length: 12 * 8 * 3 }, (_, at) => 30_000 + 7 * at);
const deepPicture = () => sharp(levels, { raw: { width: 12, height: 8, channels: 3 } });

test("a phone's JPEG loses its location and keeps its upright pixels", async () => {
  const file = await deepPicture()
    .withExif(LOCATION)
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const decoded = await decodePhoto(file);
  const { bytes } = await withoutMetadata(file, decoded);

  expect((await sharp(bytes).metadata()).exif).toBeUndefined();
  expect(await decodePhoto(bytes)).toEqual(decoded);
});

test("a 16-bit scan keeps every level and its profile", async () => {
  const file = await deepPicture()
    .toColourspace("rgb16")
    .withExif(LOCATION)
    .withIccProfile("p3")
    .png()
    .toBuffer();
  const { bytes } = await withoutMetadata(file, await decodePhoto(file));
  const levelsOf = (png: Uint8Array) =>
    sharp(png, { ignoreIcc: true }).toColourspace("rgb16").raw({ depth: "ushort" }).toBuffer();

  const [before, after] = await Promise.all([sharp(file).metadata(), sharp(bytes).metadata()]);
  expect([before.exif === undefined, after.exif === undefined]).toEqual([false, true]);
  expect(after).toMatchObject({ depth: "ushort", icc: before.icc });
  expect(await levelsOf(bytes)).toEqual(await levelsOf(file));
});
