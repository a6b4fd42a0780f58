import type { PhotoRow } from "@/db/schema";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { type Raster, resize } from "@/lib/imaging/pixels/raster";
import { openSource, type PhotoSource } from "@/lib/imaging/source";
import { missingFile, readIfStored, readStored } from "@/lib/providers/storage";
import { inFileTurn } from "@/lib/use-cases/files/file-turns";
import { originalKey } from "@/lib/use-cases/files/storage-keys";

/** What a restoration starts from. Its opened size is the row's width and height. */
export async function readSource({ id, preparation, scanDetails }: PhotoRow): Promise<PhotoSource> {
  const [uploadKey, cutKey] = [originalKey(id, "upload"), originalKey(id, "prepared.png")];
  if (preparation?.isUploadDropped) return { file: await readStored(cutKey) };

  const file = await readIfStored(uploadKey);
  if (file)
    return {
      file,
      cut: preparation?.cut,
      joins: preparation?.joins,
      isLiftedIfDark: scanDetails.isLiftedIfDark,
      isKnownWhole: true,
      joinsPdfPage: !scanDetails.isReadByPhoto,
    };
  // A row that was read a moment ago may not know that its sheet has been dropped.
  const storedCut = await readIfStored(cutKey);
  if (!storedCut) throw missingFile(uploadKey);
  return { file: storedCut };
}

/** Lends its pixels. The file was whole when it arrived, so it is never refused now. */
export function withOpenedSource<Result>(
  photo: PhotoRow,
  work: (image: Raster, source: PhotoSource) => Promise<Result>,
): Promise<Result> {
  return inFileTurn(photo.userId, async () => {
    const source = await readSource(photo);
    return work(await resize(await openSource(source), photo), source);
  });
}

/** A file that shows this photo alone: the upload, or its cut as a PNG. */
export async function ownFileOf(image: Raster, { file, cut }: PhotoSource): Promise<Uint8Array> {
  return cut ? encodePhoto(image, "png") : file;
}
