import type { Cut } from "@/lib/domain/prepare/cuts";
import { decodeScan } from "@/lib/imaging/decode/decode-photo";
import { cutOut } from "@/lib/imaging/pixels/cut-out";
import type { Raster } from "@/lib/imaging/pixels/raster";

/** What a restoration starts from: a customer's file, or a part of it. */
export interface PhotoSource {
  file: Uint8Array;
  /** From 0. */
  page?: number;
  cut?: Cut;
  /** As in `ScanDetails`. */
  isLiftedIfDark?: boolean;
}

export async function openSource({
  file,
  page,
  cut,
  isLiftedIfDark,
}: PhotoSource): Promise<Raster> {
  const { picture } = await decodeScan(file, page, { isLiftedIfDark });
  return cut ? cutOut(picture, cut) : picture;
}
