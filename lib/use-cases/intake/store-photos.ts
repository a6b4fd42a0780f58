import { randomUUID } from "node:crypto";
import type { PhotoRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import {
  type Cut,
  cutName,
  cutSize,
  isLargeEnough,
  MAX_TOTAL_CUT_PIXELS,
  MIN_CUT_SIDE,
} from "@/lib/domain/prepare/cuts";
import { isConvex } from "@/lib/domain/prepare/geometry";
import { type Join, joinedCut, joinsIn } from "@/lib/domain/prepare/joins";
import type { NewPhoto } from "@/lib/domain/schemas/photos";
import type { Scan } from "@/lib/imaging/decode/decode-photo";
import { cutOut } from "@/lib/imaging/pixels/cut-out";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { type Likeness, likenessOf } from "@/lib/imaging/sorting/likeness";
import { removeUnlessSaved } from "../files/folder-removals";
import { withOpenedPhoto } from "../files/open-photo";
import { pageAsFile } from "../files/page-as-file";
import { photoFolder } from "../files/storage-keys";
import { checkSize, type UploadedFile } from "../files/uploads";
import { storeOriginal } from "@/lib/use-cases/photos/store-original";

export type StoredPhoto = Pick<
  PhotoRow,
  "id" | "originalFileName" | "originalFormat" | "preparation" | "scanDetails" | "width" | "height"
> & { likeness: Likeness };

function checkCuts(asked: Cut[], joins: Join[] | undefined, upload: Raster): void {
  const cuts = asked.map((cut) => joinedCut(cut, joinsIn(cut, joins), upload));
  if (!cuts.every(isConvex))
    throw new ShopError("invalid_request", "A join moves a piece past the other side of its cut.");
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
  allJoins?: Join[],
): Promise<Omit<StoredPhoto, "originalFileName" | "originalFormat" | "scanDetails">> {
  const id = randomUUID();
  await removeUnlessSaved(photoFolder(id));
  const joins = cut && allJoins && joinsIn(cut, allJoins);
  const picture = cut ? await cutOut(upload, cut, joins) : upload;
  await storeOriginal(id, file.bytes, picture);

  const preparation = cut ? { cut, joins, uploadName: file.fileName, pageId } : null;
  const likeness = await likenessOf(picture);
  return { id, preparation, likeness, width: picture.width, height: picture.height };
}

/** Stores the files of one photo for each cut, or of the whole page when there are none. */
export function storePhotos(
  sent: UploadedFile,
  { cuts, joins, page }: NewPhoto,
): Promise<{ photos: StoredPhoto[]; pageCount: number }> {
  async function store({ picture, format, details, pageCount }: Scan) {
    if (cuts) checkCuts(cuts, joins, picture);
    const file = page && pageCount > 1 ? await pageAsFile(sent, picture, page) : sent;
    const parts = cuts ?? [undefined];
    const pageId = parts.length > 1 ? randomUUID() : undefined;
    const photos = [];
    for (const [index, cut] of parts.entries()) {
      photos.push({
        ...(await storeFiles(file, picture, cut, pageId, joins)),
        originalFileName: cutName(file.fileName, index, parts.length),
        originalFormat: file === sent ? format : "png",
        scanDetails: details,
      });
    }
    return { photos, pageCount };
  }
  return withOpenedPhoto(sent, (format) => checkSize(sent, format), store, page && page - 1);
}
