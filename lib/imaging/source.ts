import type { Cut } from "@/lib/domain/prepare/cuts";
import type { Join } from "@/lib/domain/prepare/joins";
import { decodeScan, type Reading } from "@/lib/imaging/decode/decode-photo";
import { cutOut } from "@/lib/imaging/pixels/cut-out";
import type { Raster } from "@/lib/imaging/pixels/raster";

/** What a restoration starts from: a customer's file, or a part of it. */
export interface PhotoSource extends Reading {
  file: Uint8Array;
  /** From 0. */
  page?: number;
  cut?: Cut;
  joins?: Join[];
}

export async function openSource({
  file,
  page,
  cut,
  joins,
  ...reading
}: PhotoSource): Promise<Raster> {
  const { picture } = await decodeScan(file, page, reading);
  return cut ? cutOut(picture, cut, joins) : picture;
}
