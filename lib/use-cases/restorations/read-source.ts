import type { RestorationRow } from "@/db/schema";
import type { PhotoFormat } from "@/lib/domain/uploads";
import type { RgbImage } from "@/lib/imaging/rgb-image";
import { readStored } from "@/lib/providers/storage";
import { withOpenedPhoto } from "../files/open-photo";
import { originalKey } from "../files/storage-keys";

/**
 * The file that restoration starts from: the prepared picture as a PNG if there is one, and
 * otherwise the upload. Its decoded size is the row's width and height.
 */
export function readSource({ id, preparation }: RestorationRow): Promise<Uint8Array> {
  return readStored(originalKey(id, preparation ? "prepared.png" : "upload"));
}

/** Lends that file with its pixels. */
export async function withOpenedSource<Result>(
  photo: RestorationRow,
  work: (image: RgbImage, file: { bytes: Uint8Array; format: PhotoFormat }) => Promise<Result>,
): Promise<Result> {
  const bytes = await readSource(photo);
  return withOpenedPhoto(
    { fileName: photo.originalFileName, bytes },
    () => {},
    (image, format) => work(image, { bytes, format }),
  );
}
