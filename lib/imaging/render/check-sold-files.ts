import { fitWithin, isSameSize, type Size } from "@/lib/domain/size";
import { JPEG_MAX_SIDE } from "@/lib/imaging/encode-photo";
import { checkResult } from "@/lib/imaging/engine/check-result";
import { readPicture, sizeOfOwnFile } from "@/lib/imaging/pixels/own-files";

const COMPARED_SIDE = 256;

/** Reads a file to its end, and holds it against the preview that the customer chose it by. */
export async function checkSoldFile(
  { bytes, format }: { bytes: Uint8Array; format: "jpg" | "png" },
  preview: Uint8Array,
  size: Size,
): Promise<void> {
  const expected = format === "jpg" ? fitWithin(size, JPEG_MAX_SIDE) : size;
  if (!isSameSize(await sizeOfOwnFile(bytes), expected))
    throw new Error("A full-size file came out the wrong size, so we did not keep it.");
  const compared = fitWithin(size, COMPARED_SIDE);
  checkResult(await readPicture(preview, compared), await readPicture(bytes, compared));
}
