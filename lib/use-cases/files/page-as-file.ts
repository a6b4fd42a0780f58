import { fileStem } from "@/lib/domain/photos/file-names";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import type { Raster } from "@/lib/imaging/pixels/raster";
import type { UploadedFile } from "./uploads";

/** A page stands alone, so that no photo has to keep the whole document, or shows its other pages. */
export async function pageAsFile(
  { fileName }: UploadedFile,
  picture: Raster,
  page: number,
): Promise<UploadedFile> {
  return {
    fileName: `${fileStem(fileName)}-page-${page}.png`,
    bytes: await encodePhoto(picture, "png"),
  };
}
