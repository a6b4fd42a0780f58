import type { Raster } from "../pixels/raster";
import pLimit from "p-limit";
import sharp from "sharp";
import { asBuffer } from "./bytes";
import {
  END_OF_IMAGE,
  FIRST_RESTART,
  findJpegStart,
  readJpegStructure,
  type JpegScan,
} from "./jpeg-structure";
import { PhotoRefusal } from "./photo-refusal";
import { readWithSharp } from "./read-with-sharp";

const END_MARKER = Buffer.from([0xff, END_OF_IMAGE]);
/** Arbitrary bytes that hold no marker. */
const FILLER = Buffer.from(Array.from({ length: 256 }, (_, index) => (index * 151 + 170) % 255));
/** More zeros than compressed data ends with. */
const MIN_ZERO_PADDING = 16;
/** Some encoders stop a few bits early. That touches only the last block and its border. */
const LAST_BLOCK_PIXELS = 18 * 18;
const NEGLIGIBLE_SHARE = 0.001;

/**
 * libjpeg paints missing data grey and only warns, as it does for harmless flaws. Its warnings
 * cannot settle the matter: only the first is reported, and none from the last rows.
 *
 * So the file is decoded twice, once with filler after each scan. A whole scan ends before the
 * filler and the pictures match. A short one reads on into it, and they differ.
 */
export async function decodeJpeg(file: Buffer, isKnownWhole: boolean): Promise<Raster> {
  const jpeg = file.subarray(findJpegStart(file));
  const { hasEndMarker, scans, isProgressive, hasAllScans, hasPlainInks } = readJpegStructure(jpeg);
  if (scans.length === 0 || !(hasEndMarker || hasAllScans)) throw new PhotoRefusal("damaged");

  const allScans = jpeg.subarray(0, scans[scans.length - 1].end);
  const body = hasEndMarker ? allScans : withoutZeroPadding(allScans);
  const ended = Buffer.concat([body, END_MARKER]);
  if (isKnownWhole) return hasPlainInks ? readPlainInks(ended) : readWithSharp(ended);
  // The decoder of a progressive picture holds all of it, several times over.
  const inTurn = pLimit(isProgressive ? 1 : 2);
  const [picture, probe] = await Promise.all([
    inTurn(readWithSharp, ended),
    inTurn(readWithSharp, withFiller(body, scans)),
  ]);

  const negligible = Math.min(LAST_BLOCK_PIXELS, picture.width * picture.height * NEGLIGIBLE_SHARE);
  if (differInMorePixelsThan(hasEndMarker ? negligible : 0, picture, probe)) {
    throw new PhotoRefusal("damaged");
  }
  return hasPlainInks ? readPlainInks(ended) : picture;
}

async function readPlainInks(jpeg: Buffer): Promise<Raster> {
  const inks = sharp(jpeg, { autoOrient: true, ignoreIcc: true })
    .pipelineColourspace("cmyk")
    .toColourspace("cmyk");
  return readWithSharp(
    await inks.negate().keepIccProfile().tiff({ compression: "none" }).toBuffer(),
  );
}

function withFiller(body: Buffer, scans: JpegScan[]): Buffer {
  const parts = scans.flatMap(({ end }, index) => [
    body.subarray(scans[index - 1]?.end, end),
    FILLER,
  ]);
  // A file cut exactly at a restart marker would skip the filler in search of that marker.
  const { restartCount } = scans[scans.length - 1];
  const nextRestart = Buffer.from([0xff, FIRST_RESTART + (restartCount % 8)]);
  return Buffer.concat([...parts, nextRestart, FILLER, END_MARKER]);
}

function differInMorePixelsThan(limit: number, first: Raster, second: Raster): boolean {
  const [ours, theirs] = [asBuffer(first.data), asBuffer(second.data)];
  const rowBytes = 3 * first.width;
  let count = 0;
  for (let row = 0; row < ours.length && count <= limit; row += rowBytes) {
    if (ours.compare(theirs, row, row + rowBytes, row, row + rowBytes) === 0) continue;
    for (let at = row; at < row + rowBytes; at += 3) {
      if (ours.readUIntBE(at, 3) !== theirs.readUIntBE(at, 3)) count++;
    }
  }
  return count > limit;
}

/** An interrupted copy can leave the rest of the file as zeros, which decode without complaint. */
function withoutZeroPadding(body: Buffer): Buffer {
  let end = body.length;
  while (body[end - 1] === 0) end--;
  return body.length - end >= MIN_ZERO_PADDING ? body.subarray(0, end) : body;
}
