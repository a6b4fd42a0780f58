import type { PhotoFormat } from "@/lib/domain/photos/uploads";

const MB = 2 ** 20;

/** Time is the processor's, so a busy machine refuses nothing that an idle one accepts. */
export interface Allowance {
  seconds: number;
  bytes: number;
}

/** For the tags, the header and starting a decoder, before the file has stated a size. */
const TO_OPEN = { seconds: 3, secondsPerMegabyte: 0.1, bytes: 200 * MB, copiesOfFile: 4 };
/** Unpacking is much of a slow decoder's work. Bytes beyond those of the bare pixels earn nothing. */
const TO_UNPACK = { secondsPerMegabyte: 1, megabytesPerMegapixel: 3 };

/** Several times the time of the slowest sound files, and a little more than their memory. */
const PER_MEGAPIXEL = {
  plain: { seconds: 0.25, bytes: 18 * MB },
  heavy: { seconds: 0.5, bytes: 26 * MB },
};
/** They hold a picture whole and in several forms. A PDF's can be JPEG 2000. */
const HEAVY_FORMATS: PhotoFormat[] = ["heic", "avif", "pdf"];

/** What decoding a file may take, once it has stated a picture of `pixels`. */
export function allowanceFor(format: PhotoFormat, fileBytes: number, pixels: number): Allowance {
  const [megabytes, megapixels] = [fileBytes / MB, pixels / 1_000_000];
  const { seconds, bytes } = PER_MEGAPIXEL[HEAVY_FORMATS.includes(format) ? "heavy" : "plain"];
  const packed = Math.min(megabytes, TO_UNPACK.megabytesPerMegapixel * megapixels);
  const toOpen = TO_OPEN.seconds + TO_OPEN.secondsPerMegabyte * megabytes;
  return {
    seconds: toOpen + TO_UNPACK.secondsPerMegabyte * packed + seconds * megapixels,
    bytes: TO_OPEN.bytes + TO_OPEN.copiesOfFile * fileBytes + bytes * megapixels,
  };
}
