import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { asSharp } from "@/bench/engine/degrade";
import { decodePhoto, decodeScan } from "@/lib/imaging/decode/decode-photo";
import { type Raster, resize } from "@/lib/imaging/pixels/raster";
import { meanDifference } from "../fixtures/photos";
import { readPicture } from "../fixtures/pictures";
import { greyProfile, toLinear } from "../fixtures/writers/icc";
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

describe("a dark scan with more than 8 bits", () => {
  const light = Float32Array.from(cat.data, toLinear);
  const deep = Uint16Array.from(light, (share) => Math.round(65535 * share));
  const asNumbers = { ...SIZE, data: Uint8Array.from(light, (share) => Math.round(255 * share)) };

  test.each([
    ["16 bits", deep],
    ["floating point", light],
  ])("is not brightened on a guess, in %s", async (_, samples) => {
    const picture = await decodePhoto(writeTiff({ ...SIZE, ...RGB, samples }));
    expect(meanDifference(picture, asNumbers)).toBeLessThan(1);
  });

  test("is read as light where its profile says so", async () => {
    const samples = light.filter((_, at) => at % 3 === 0);
    const grey = { channels: 1, photometric: PHOTOMETRIC.grey, profile: greyProfile(1) };
    const picture = await decodePhoto(writeTiff({ ...SIZE, ...grey, samples }));
    const reds = cat.data.map((_, at) => cat.data[at - (at % 3)]);
    expect(meanDifference(picture, { ...SIZE, data: reds })).toBeLessThan(1);
  });
});

describe.each([false, true])("a fourth channel, where isBigTiff is %s", (isBigTiff) => {
  const samples = new Uint8Array(4 * SIZE.width * SIZE.height).map((_, at) =>
    at % 4 === 3 ? 0 : cat.data[at - Math.floor(at / 4)],
  );
  const read = (extraChannel?: "alpha" | "other") =>
    decodePhoto(writeTiff({ ...SIZE, ...RGB, channels: 4, samples, extraChannel, isBigTiff }));

  test("is dropped unless it is marked as alpha", async () => {
    expect(meanDifference(await read("other"), cat)).toBe(0);
    expect(meanDifference(await read(), cat)).toBe(0);
    expect(new Set((await read("alpha")).data)).toEqual(new Set([255]));
  });

  test("is read as it was when a stored photo's repairs were made", async () => {
    const channels = { channels: 4, samples, extraChannel: "other" as const, isBigTiff };
    const file = writeTiff({ ...SIZE, ...RGB, ...channels });
    const { picture } = await decodeScan(file, 0, { isLiftedIfDark: true });
    expect(meanDifference(picture, await read(isBigTiff ? "alpha" : "other"))).toBe(0);
  });
});

test("a page's infrared channel is judged by that page's own tags", async () => {
  const samples = Uint8Array.of(10, 20, 30, 0);
  const page = { width: 1, height: 1, ...RGB, channels: 4, samples };
  const file = joinTiffs([
    writeTiff({ ...page, extraChannel: "alpha" }),
    writeTiff({ ...page, extraChannel: "other" }),
  ]);
  expect([...(await decodeScan(file, 1)).picture.data]).toEqual([10, 20, 30]);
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
