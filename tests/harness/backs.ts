import { seededRandom } from "@/bench/engine/seeded-random";
import { drawnBack, enhanced } from "@/bench/sorting/variants";
import type { Size } from "@/lib/domain/size";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { resize, toSharp } from "@/lib/imaging/pixels/raster";

/** Paper with some lines of handwriting, as a JPEG. */
export async function backOfPrint(size: Size = { width: 240, height: 160 }) {
  const back = await resize(await drawnBack(seededRandom(3)), size);
  return toSharp(back).jpeg().toBuffer();
}

/** As FastFoto's `_a`. */
export async function enhancedCopy(photo: Uint8Array) {
  const copy = await enhanced(await decodePhoto(photo), seededRandom(1));
  return toSharp(copy).jpeg().toBuffer();
}
