import sharp from "sharp";
import type { PhotoFormat } from "@/lib/domain/photos/uploads";

const SHORTAGE =
  /out of memory|insufficient memory|allocation failed|cannot (allocate|enlarge) memory|\bOOM\b|no space left|too many open files|error creating thread/i;

/** Whether a decoder's complaint is about the server's means rather than the file. */
export function isShortage(complaint: string): boolean {
  return SHORTAGE.test(complaint);
}

/** Which of sharp's loaders each format passes through. */
const LOADERS = {
  jpeg: "jpeg",
  png: "png",
  webp: "webp",
  heic: "avif",
  tiff: "tiff",
  bmp: "png",
  avif: "avif",
  gif: "gif",
  pdf: "png",
} as const satisfies Record<PhotoFormat, string>;

/** A decoder that is switched off or broken calls every file damaged, so a sound one is tried on it. */
export async function checkDecoder(format: PhotoFormat): Promise<void> {
  try {
    const blank = sharp({ create: { width: 16, height: 16, channels: 3, background: "white" } });
    await sharp(await blank.toFormat(LOADERS[format]).toBuffer())
      .raw()
      .toBuffer();
  } catch (cause) {
    throw new Error(`The server cannot read any ${format} file`, { cause });
  }
}
