import type { Adjustments } from "@/lib/domain/studio/adjustments";
import { framed } from "@/lib/imaging/encode-photo";
import { readPicture } from "@/lib/imaging/pixels/own-files";
import { fromSharp, toSharp } from "@/lib/imaging/pixels/raster";

/**
 * The JPEG, without metadata, for a generative model. It is the print with its damage, since our own
 * smooth fill would look like blur, and an unpaid result must not leave the shop.
 */
export async function preparePrint(
  webCopy: Uint8Array,
  framing: Adjustments,
  isNegative: boolean,
): Promise<Buffer> {
  const scan = await readPicture(webCopy);
  const print = isNegative ? await fromSharp(toSharp(scan).negate().normalise()) : scan;
  return framed(print, framing).jpeg({ quality: 92 }).toBuffer();
}
