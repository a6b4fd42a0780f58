import type { Raster } from "@/lib/imaging/pixels/raster";
import { liftDarkScan } from "./lift-dark-scan";
import { type DecodedPage, refuseIfPastLastPage } from "./pages";
import { isPhotoRefusal, PhotoRefusal } from "./photo-refusal";
import { readIfFloat } from "./read-float-tiff";
import { readHeader, readWithSharp } from "./read-with-sharp";
import {
  endsInAlpha,
  fullPagesOf,
  isProfileCutOff,
  onceEndedInAlpha,
  type TiffPart,
} from "./tiff-tags";

const ONLY_A_PREVIEW =
  "We can read only the small preview in this file, not its picture. Please save the photo as a JPEG or an ordinary TIFF.";

export async function decodeTiff(
  file: Buffer,
  page: number,
  isLiftedIfDark: boolean,
): Promise<DecodedPage> {
  async function readPart(part: TiffPart): Promise<Raster> {
    const hasAlpha = isLiftedIfDark ? onceEndedInAlpha(file) : endsInAlpha(file, part);
    const options = { part, ignoreAlpha: !hasAlpha };
    const picture = await (isLiftedIfDark ? liftDarkScan(file, part) : readIfFloat(file, options));
    return picture ?? readWithSharp(file, options);
  }

  /** Raw files put a preview first, and the picture in a directory below it. */
  async function readBelowPreview(): Promise<Raster> {
    if (!(await readHeader(file)).subifds) return readPart({});
    return readPart({ tiff: { subifd: 0 } }).catch((cause: unknown) => {
      throw isPhotoRefusal(cause)
        ? new PhotoRefusal("unsupported", { message: ONLY_A_PREVIEW })
        : cause;
    });
  }

  if (isProfileCutOff(file)) throw new PhotoRefusal("damaged");
  const pages = fullPagesOf(file);
  const pageCount = Math.max(1, pages.length);
  refuseIfPastLastPage(page, pageCount);
  const picture = await (pages.length > 0 ? readPart({ page: pages[page] }) : readBelowPreview());
  return { picture, pageCount };
}
