import sharp from "sharp";
import { expect, test } from "vitest";
import { asSharp } from "@/bench/engine/degrade";
import { decodePhoto, decodeScan } from "@/lib/imaging/decode/decode-photo";
import { type Raster, resize } from "@/lib/imaging/pixels/raster";
import { meanDifference } from "../fixtures/photos";
import { readPicture } from "../fixtures/pictures";
import { toLinear } from "../fixtures/writers/icc";
import { writePdf } from "../fixtures/writers/pdf";
import { joinTiffs, PHOTOMETRIC, writeTiff } from "../fixtures/writers/tiff";

const SIZE = { width: 240, height: 180 };
const [cat, coffee] = [
  await resize(await readPicture("cat"), SIZE),
  await resize(await readPicture("coffee"), SIZE),
];
const RGB = { channels: 3, photometric: PHOTOMETRIC.rgb };
const tiffOf = ({ data, ...size }: Raster, isReduced = false) =>
  writeTiff({ ...size, ...RGB, samples: data, isReduced });

test("each page of a PDF gives its picture at its own resolution", async () => {
  const pages = [cat, coffee];
  const jpegs = await Promise.all(
    pages.map((page) => asSharp(page).jpeg({ quality: 95 }).toBuffer()),
  );
  const pdf = writePdf(
    jpegs.map((jpeg) => ({ jpeg, ...SIZE })),
    300,
  );
  for (const [page, jpeg] of jpegs.entries()) {
    const scan = await decodeScan(pdf, page);
    expect(scan).toMatchObject({ picture: SIZE, pageCount: 2, details: { dpi: 300 } });
    expect(meanDifference(scan.picture, await decodePhoto(jpeg))).toBeLessThan(1);
  }
  await expect(decodeScan(pdf, 2)).rejects.toThrow("only 2 pages");
});

test("a TIFF offers its pages, and its thumbnail is not one of them", async () => {
  const thumbnail = tiffOf(await resize(cat, { width: 40, height: 30 }), true);
  const file = joinTiffs([thumbnail, tiffOf(cat), tiffOf(coffee)]);
  for (const [page, expected] of [cat, coffee].entries()) {
    const { picture, pageCount } = await decodeScan(file, page);
    expect(pageCount).toBe(2);
    expect(meanDifference(picture, expected)).toBe(0);
  }
});

test("a scan with unequal dpi gets square pixels", async () => {
  const squashed = asSharp(cat).resize({ ...SIZE, height: SIZE.height / 2, fit: "fill" });
  const file = await squashed
    .tiff({ compression: "lzw", xres: 600 / 25.4, yres: 300 / 25.4 })
    .toBuffer();
  expect(await decodeScan(file)).toMatchObject({ picture: SIZE, details: { dpi: 600 } });
});

test("a scanner's linear 16-bit readings are lifted", async () => {
  const samples = Uint16Array.from(cat.data, (level) => Math.round(65535 * toLinear(level)));
  const picture = await decodePhoto(writeTiff({ ...SIZE, ...RGB, samples }));
  expect(meanDifference(picture, cat)).toBeLessThan(1);
});

test("a CMYK JPEG without Adobe's marker is no negative", async () => {
  // Without the marker, inks are stored the plain way round, which is the reverse of Adobe's.
  const inks = await asSharp(cat).toColourspace("cmyk").tiff({ compression: "none" }).toBuffer();
  const adobe = await sharp(inks)
    .pipelineColourspace("cmyk")
    .linear(-1, 255)
    .toColourspace("cmyk")
    .jpeg({ quality: 95 })
    .toBuffer();
  const marker = adobe.indexOf("Adobe") - 4;
  const plain = Buffer.concat([
    adobe.subarray(0, marker),
    adobe.subarray(marker + 2 + adobe.readUInt16BE(marker + 2)),
  ]);
  expect(meanDifference(await decodePhoto(plain), cat)).toBeLessThan(20);
});
