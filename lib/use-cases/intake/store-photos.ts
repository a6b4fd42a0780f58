import { randomUUID } from "node:crypto";
import type { RestorationRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import {
  type Cut,
  cutName,
  cutSize,
  isLargeEnough,
  MAX_TOTAL_CUT_PIXELS,
  MIN_CUT_SIDE,
} from "@/lib/domain/prepare/cuts";
import { cutOut } from "@/lib/imaging/prepare/cut-out";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { removeUnlessSaved } from "../files/folder-removals";
import { withOpenedPhoto } from "../files/open-photo";
import { photoFolder } from "../files/storage-keys";
import { checkSize, type UploadedFile } from "../files/uploads";
import { storeOriginal } from "../restorations/store-pictures";

export type StoredPhoto = Pick<
  RestorationRow,
  "id" | "originalFileName" | "originalFormat" | "preparation" | "width" | "height"
>;

function checkCuts(cuts: Cut[], upload: Raster): void {
  if (!cuts.every((cut) => isLargeEnough(cut, upload))) {
    throw new ShopError(
      "invalid_request",
      `Each cut must be at least ${MIN_CUT_SIDE} pixels wide and high.`,
    );
  }
  const sizes = cuts.map((cut) => cutSize(cut, upload));
  if (sizes.reduce((sum, { width, height }) => sum + width * height, 0) > MAX_TOTAL_CUT_PIXELS) {
    throw new ShopError(
      "invalid_request",
      `The cuts from one file may add up to ${MAX_TOTAL_CUT_PIXELS / 1_000_000} megapixels at most.`,
    );
  }
}

async function storeFiles(
  file: UploadedFile,
  upload: Raster,
  cut?: Cut,
  pageId?: string,
): Promise<Omit<StoredPhoto, "originalFileName" | "originalFormat">> {
  const id = randomUUID();
  await removeUnlessSaved(photoFolder(id));
  const picture = cut ? await cutOut(upload, cut) : upload;
  await storeOriginal(id, file.bytes, picture);

  const preparation = cut ? { cut, uploadName: file.fileName, pageId } : null;
  return { id, preparation, width: picture.width, height: picture.height };
}

/** Stores the files of one photo for each cut, or of the whole upload when there are none. */
export function storePhotos(file: UploadedFile, cuts?: Cut[]): Promise<StoredPhoto[]> {
  return withOpenedPhoto(
    file,
    (format) => checkSize(file, format),
    async (upload, originalFormat) => {
      if (cuts) checkCuts(cuts, upload);
      const parts = cuts ?? [undefined];
      const pageId = parts.length > 1 ? randomUUID() : undefined;
      const stored = [];
      for (const [index, cut] of parts.entries()) {
        const originalFileName = cutName(file.fileName, index, parts.length);
        const files = await storeFiles(file, upload, cut, pageId);
        stored.push({ ...files, originalFileName, originalFormat });
      }
      return stored;
    },
  );
}
