import type { RestorationRow } from "@/db/schema";
import type { PhotoFormat } from "@/lib/domain/uploads";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { detectFormat } from "@/lib/imaging/decode/detect-format";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { readStored } from "@/lib/providers/storage";
import { inFileTurn } from "../files/file-turns";
import { originalKey } from "../files/storage-keys";

/**
 * The file that restoration starts from: the prepared picture as a PNG if there is one, and
 * otherwise the upload. Its decoded size is the row's width and height.
 */
export function readSource({ id, preparation }: RestorationRow): Promise<Uint8Array> {
  return readStored(originalKey(id, preparation ? "prepared.png" : "upload"));
}

/** Lends that file with its pixels. It was whole when it arrived, so it is never refused now. */
export function withOpenedSource<Result>(
  photo: RestorationRow,
  work: (image: Raster, file: { bytes: Uint8Array; format: PhotoFormat }) => Promise<Result>,
): Promise<Result> {
  return inFileTurn(photo.userId, async () => {
    const bytes = await readSource(photo);
    return work(await decodePhoto(bytes), { bytes, format: await detectFormat(bytes) });
  });
}
