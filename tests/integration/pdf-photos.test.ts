import { expect, test } from "vitest";
import { decodeScan } from "@/lib/imaging/decode/decode-photo";
import { brightnessOf, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { meanDifference } from "../fixtures/photos";
import { readPicture } from "../fixtures/pictures";
import { joinPdfObjects, pdfStream } from "../fixtures/writers/pdf";

const SIZE = { width: 300, height: 200 };
const [cat, coffee] = await Promise.all(
  (["cat", "coffee"] as const).map(async (name) => resize(await readPicture(name), SIZE)),
);

function image({ data, width, height }: Raster, more = ""): string {
  const space = data.length === width * height ? "DeviceGray" : "DeviceRGB";
  return pdfStream(
    `/Subtype /Image /Width ${width} /Height ${height} /ColorSpace /${space} /BitsPerComponent 8 ${more}`,
    Buffer.from(data),
  );
}

/** One A4 page. The objects are numbered from 5, and named /X5 and so on. */
function pageOf(drawing: string, objects: string[]): Buffer {
  const names = objects.map((_, at) => `/X${5 + at} ${5 + at} 0 R`).join(" ");
  return joinPdfObjects([
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Count 1 /Kids [3 0 R] >>",
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /XObject << ${names} >> >> >>`,
    pdfStream("", Buffer.from(drawing)),
    ...objects,
  ]);
}

const place = (object: number, [width, height, x, y]: number[]) =>
  `q ${width} 0 0 ${height} ${x} ${y} cm /X${object} Do Q `;

const rowsOf = (from: number, to: number): Raster => ({
  width: SIZE.width,
  height: to - from,
  data: cat.data.subarray(3 * SIZE.width * from, 3 * SIZE.width * to),
});

test.each(["SMask", "Mask"])("layers are read as finely as their /%s", async (key) => {
  const shade = brightnessOf(cat);
  const bits = Buffer.alloc(Math.ceil(SIZE.width / 8) * SIZE.height, 0b01010101);
  const mask =
    key === "SMask"
      ? image(shade)
      : pdfStream("/Subtype /Image /Width 300 /Height 200 /ImageMask true", bits);
  const white = { width: 30, height: 20, data: new Uint8Array(3 * 600).fill(255) };
  const black = { width: 60, height: 40, data: new Uint8Array(3 * 2400) };
  const box = [72, 48, 0, 0];
  const file = pageOf(place(5, box) + place(6, box), [
    image(black),
    image(white, `/${key} 7 0 R`),
    mask,
  ]);

  const scan = await decodeScan(file);
  expect(scan).toMatchObject({ picture: SIZE, pageCount: 1, details: { dpi: 300 } });
  const expected = key === "SMask" ? shade.data : shade.data.map((_, at) => (at % 2 ? 0 : 255));
  expect(meanDifference(brightnessOf(scan.picture), { ...SIZE, data: expected })).toBeLessThan(3);
});

test("a photo within a scaled form that fills the page has its own resolution", async () => {
  const form = pdfStream(
    "/Subtype /Form /BBox [0 0 1190 1684] /Matrix [2 0 0 2 0 0] /Resources << /XObject << /X5 5 0 R >> >>",
    Buffer.from(`${place(5, [144, 96, 300, 900])} 0 g 40 40 1000 1 re f 40 1600 1000 1 re f`),
  );
  const scan = await decodeScan(pageOf("0.25 0 0 0.25 10 10 cm /X6 Do", [image(cat), form]));
  expect(scan).toMatchObject({ picture: SIZE, details: { dpi: 300 } });
  expect(meanDifference(scan.picture, cat)).toBeLessThan(1);
});

test("photos apart on a page come one by one, in reading order, without a logo", async () => {
  const drawing = [
    place(5, [300, 200, 100, 100]),
    place(6, [150, 100, 350, 610]),
    place(5, [240, 160, 50, 540]),
    place(6, [30, 20, 10, 10]),
  ];
  const file = pageOf(drawing.join(""), [image(cat), image(coffee)]);
  for (const [page, expected] of [cat, coffee, cat].entries()) {
    const scan = await decodeScan(file, page);
    expect(scan).toMatchObject({ picture: SIZE, pageCount: 3, sharesPage: true });
    expect(meanDifference(scan.picture, expected)).toBeLessThan(1);
  }
  // The cuts of a photo that was stored before rest on this.
  const asStored = await decodeScan(file, 0, { joinsPdfPage: true });
  expect(asStored).toMatchObject({ picture: { width: 900, height: 1220 }, pageCount: 1 });
});

test("strips make one photo, down to the last thin one", async () => {
  const drawing =
    place(5, [300, 98, 0, 102]) + place(6, [300, 98, 0, 4]) + place(7, [300, 4, 0, 0]);
  const strips = [rowsOf(0, 98), rowsOf(98, 196), rowsOf(196, 200)].map((rows) => image(rows));
  const scan = await decodeScan(pageOf(drawing, strips));
  expect(scan).toMatchObject({ picture: SIZE, pageCount: 1 });
  expect(meanDifference(scan.picture, cat)).toBeLessThan(3);
});

test("a photo that its document crops is read as cropped", async () => {
  const file = pageOf(`100 200 300 100 re W n ${place(5, [300, 200, 100, 100])}`, [image(cat)]);
  const { picture } = await decodeScan(file);
  expect(picture).toMatchObject({ width: 300, height: 100 });
  expect(meanDifference(picture, rowsOf(0, 100))).toBeLessThan(3);
});
