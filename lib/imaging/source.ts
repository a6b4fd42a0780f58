import type { Cut } from "@/lib/domain/prepare/cuts";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { cutOut } from "@/lib/imaging/prepare/cut-out";

/** What a restoration starts from: a customer's file, or a part of it. */
export interface PhotoSource {
  file: Uint8Array;
  cut?: Cut;
}

export async function openSource({ file, cut }: PhotoSource): Promise<Raster> {
  const picture = await decodePhoto(file);
  return cut ? cutOut(picture, cut) : picture;
}
