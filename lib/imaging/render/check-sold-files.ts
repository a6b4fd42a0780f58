import { fitWithin, type Size } from "@/lib/domain/size";
import { JPEG_MAX_SIDE } from "@/lib/imaging/encode-photo";
import { checkResult } from "@/lib/imaging/engine/check-result";
import { readPicture, sizeOfOwnFile } from "@/lib/imaging/pixels/own-files";

const COMPARED_SIDE = 256;

/** Reads each file to its end, and holds it against the preview that the customer chose it by. */
export async function checkSoldFiles(
  preview: Uint8Array,
  { jpg, png }: Record<"jpg" | "png", Uint8Array>,
  size: Size,
): Promise<void> {
  const compared = fitWithin(size, COMPARED_SIDE);
  const previewed = await readPicture(preview, compared);
  for (const [file, expected] of [
    [jpg, fitWithin(size, JPEG_MAX_SIDE)],
    [png, size],
  ] as const) {
    const { width, height } = await sizeOfOwnFile(file);
    if (width !== expected.width || height !== expected.height)
      throw new Error("A full-size file came out the wrong size, so we did not keep it.");
    checkResult(previewed, await readPicture(file, compared), compared);
  }
}
