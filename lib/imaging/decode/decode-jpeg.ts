import type { RgbImage } from "@/lib/imaging/rgb-image";
import {
  END_OF_IMAGE,
  FIRST_RESTART,
  findJpegStart,
  readJpegStructure,
  type JpegScan,
} from "./jpeg-structure";
import { isPhotoRefusal, PhotoRefusal } from "./photo-refusal";
import { readWithSharp } from "./read-with-sharp";

const END_MARKER = Buffer.from([0xff, END_OF_IMAGE]);
/** Arbitrary bytes that hold no marker. */
const FILLER = Buffer.from(Array.from({ length: 256 }, (_, index) => (index * 151 + 170) % 255));
/** More zeros than compressed data ends with. */
const MIN_ZERO_PADDING = 16;

/**
 * libjpeg paints missing data grey and only warns, as it does for harmless flaws, and it reports
 * just the first warning. So a file that draws any warning has to prove that it is whole.
 */
export async function decodeJpeg(file: Buffer): Promise<RgbImage> {
  const jpeg = file.subarray(findJpegStart(file));
  const { end, hasEndMarker, scans, hasAllScans } = readJpegStructure(jpeg);
  if (scans.length === 0) throw new PhotoRefusal("damaged");

  if (hasEndMarker) {
    try {
      return await readWithSharp(jpeg.subarray(0, end + END_MARKER.length), { failOn: "warning" });
    } catch (error) {
      if (!isPhotoRefusal(error)) throw error;
      return decodeIfWhole(jpeg.subarray(0, end), scans);
    }
  }

  if (!hasAllScans) throw new PhotoRefusal("damaged");
  return decodeIfWhole(withoutZeroPadding(jpeg.subarray(0, scans[scans.length - 1].end)), scans);
}

/**
 * Decodes twice, once with filler after each scan. A whole scan ends before the filler, so the
 * pictures match. A short one reads on into it, and they differ.
 */
async function decodeIfWhole(body: Buffer, scans: JpegScan[]): Promise<RgbImage> {
  const picture = await readWithSharp(Buffer.concat([body, END_MARKER]));
  const probe = await readWithSharp(withFiller(body, scans));
  if (Buffer.compare(picture.data, probe.data) !== 0) throw new PhotoRefusal("damaged");
  return picture;
}

function withFiller(body: Buffer, scans: JpegScan[]): Buffer {
  const parts: Buffer[] = [];
  let from = 0;
  for (const { end, restartCount } of scans) {
    // A scan cut exactly at a restart marker would skip the filler in search of that marker.
    const nextRestart = Buffer.from([0xff, FIRST_RESTART + (restartCount % 8)]);
    parts.push(body.subarray(from, end), FILLER, nextRestart, FILLER);
    from = end;
  }
  return Buffer.concat([...parts, body.subarray(from), END_MARKER]);
}

/** An interrupted copy can leave the rest of the file as zeros, which decode without complaint. */
function withoutZeroPadding(body: Buffer): Buffer {
  let end = body.length;
  while (body[end - 1] === 0) end--;
  return body.length - end >= MIN_ZERO_PADDING ? body.subarray(0, end) : body;
}
