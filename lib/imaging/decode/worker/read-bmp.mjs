import { decode as decodeBmp } from "bmp-ts";

const ALPHA = 3;
const RLE_COMPRESSIONS = [1, 2];
const RLE_ESCAPE = { endOfLine: 0, endOfPicture: 1, jump: 2 };

/** @typedef {ReturnType<typeof decodeBmp>} Bitmap */

/**
 * @param {{ bytes: Uint8Array }} request
 * @returns {Promise<import("../read-raw-pixels").RawPixels>}
 */
export async function decode({ bytes }) {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const bitmap = decodeBmp(file, { toRGBA: true });
  if (RLE_COMPRESSIONS.includes(bitmap.compression ?? 0) && !runsReachTheEnd(file, bitmap)) {
    throw new Error("The run-length data stops early");
  }

  const { data, width, height } = bitmap;
  if (bitmap.bitPP === 16 || bitmap.bitPP === 32) {
    // bmp-ts declares its masks private, but offers no other way to learn the channels' widths.
    const masks = [bitmap["maskRed"], bitmap["maskGreen"], bitmap["maskBlue"], bitmap["maskAlpha"]];
    masks.forEach((mask, channel) => stretchToFullRange(data, channel, mask));
  }
  makeOpaqueIfAlphaUnused(data);
  return { data, width, height, channels: 4 };
}

/**
 * bmp-ts widens a narrow channel by shifting, which leaves 5-bit white at 248.
 * @param {Uint8Array} rgba
 * @param {number} channel
 * @param {number} mask
 */
function stretchToFullRange(rgba, channel, mask) {
  const bits = mask.toString(2).replaceAll("0", "").length;
  if (bits === 0 || bits >= 8) return;
  const brightest = 256 - 2 ** (8 - bits);
  for (let at = channel; at < rgba.length; at += 4) {
    rgba[at] = Math.round((rgba[at] * 255) / brightest);
  }
}

/**
 * Both bmp-ts and many programs that write BMP leave alpha at zero when there is none.
 * @param {Uint8Array} rgba
 */
function makeOpaqueIfAlphaUnused(rgba) {
  for (let at = ALPHA; at < rgba.length; at += 4) if (rgba[at] !== 0) return;
  for (let at = ALPHA; at < rgba.length; at += 4) rgba[at] = 255;
}

/**
 * bmp-ts fills whatever a shortened run-length file leaves out, without complaint.
 * @param {Buffer} file
 * @param {Bitmap} bitmap
 */
function runsReachTheEnd(file, { offset, height, bitPP }) {
  let rows = 0;
  let at = offset;
  while (at + 2 <= file.length && rows < height) {
    const isEscape = file[at] === 0;
    const code = file[at + 1];
    at += 2;
    if (!isEscape) continue;
    if (code === RLE_ESCAPE.endOfPicture) return true;

    if (code === RLE_ESCAPE.endOfLine) {
      rows++;
    } else if (code === RLE_ESCAPE.jump) {
      rows += file[at + 1] ?? 0;
      at += 2;
    } else {
      // `code` literal pixels, padded to a whole number of 16-bit words.
      at += 2 * Math.ceil((code * bitPP) / 16);
    }
  }
  return rows >= height;
}
