import { asBuffer } from "@/lib/imaging/decode/bytes";
import {
  afterPngHeader,
  jpegSegment,
  PNG_HEADER_END,
  pngChunk,
} from "@/lib/imaging/decode/colour-profiles";
import { exifOf } from "./exif";
import type { Labels } from "./labels";
import { xmpOf } from "./xmp";

/** All that `withLabels` needs to see of a file. */
export const HEAD_BYTES = 16 * 1024;
const [JFIF, APP1] = [0xe0, 0xe1];
const LARGEST_JFIF_DPI = 0xffff;

function jfifOf(dpi: number): Buffer {
  const content = Buffer.from("JFIF\0\x01\x02\x01\0\0\0\0\0\0", "latin1");
  for (const at of [8, 10]) content.writeUInt16BE(Math.min(dpi, LARGEST_JFIF_DPI), at);
  return jpegSegment(JFIF, content);
}

function labelJpeg(jpeg: Buffer, labels: Labels): Buffer {
  const rest = jpeg.subarray(jpeg[3] === JFIF ? 4 + jpeg.readUInt16BE(4) : 2);
  return Buffer.concat([
    jpeg.subarray(0, 2),
    labels.dpi ? jfifOf(labels.dpi) : Buffer.alloc(0),
    jpegSegment(APP1, Buffer.from("Exif\0\0"), exifOf(labels)),
    jpegSegment(APP1, Buffer.from("http://ns.adobe.com/xap/1.0/\0"), xmpOf(labels)),
    rest,
  ]);
}

function densityChunk(dpi: number): Buffer {
  const perMetre = Buffer.alloc(9, 1);
  for (const at of [0, 4]) perMetre.writeUInt32BE(Math.round(dpi / 0.0254), at);
  return pngChunk("pHYs", perMetre);
}

function labelPng(png: Buffer, labels: Labels): Buffer {
  return Buffer.concat([
    png.subarray(0, PNG_HEADER_END),
    labels.dpi ? densityChunk(labels.dpi) : Buffer.alloc(0),
    pngChunk("eXIf", exifOf(labels)),
    pngChunk("iTXt", Buffer.concat([Buffer.from("XML:com.adobe.xmp\0\0\0\0\0"), xmpOf(labels)])),
    ...afterPngHeader(png),
  ]);
}

/** Writes labels into a JPEG or PNG of ours, or into its head, and leaves its pixels as they are. */
export function withLabels(file: Uint8Array, labels: Labels): Uint8Array {
  if (
    Object.values(labels)
      .flat()
      .every((value) => !value)
  )
    return file;
  return (file[0] === 0xff ? labelJpeg : labelPng)(asBuffer(file), labels);
}
