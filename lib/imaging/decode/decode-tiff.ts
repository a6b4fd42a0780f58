import { BYTE_OF_LIGHT, DEEP_WHITE } from "@/lib/imaging/pixels/light";
import { quantile } from "@/lib/imaging/pixels/measure";
import { areaOf, blankRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { type DecodedPage, refuseIfPastLastPage } from "./pages";
import { isPhotoRefusal, PhotoRefusal } from "./photo-refusal";
import { readDeep, readHeader, readWithSharp, type TiffPart } from "./read-with-sharp";
import { fullPagesOf, hasNonAlphaExtraChannel, isProfileCutOff } from "./tiff-tags";

const ONLY_A_PREVIEW =
  "We can read only the small preview in this file, not its picture. Please save the photo as a JPEG or an ordinary TIFF.";
/** A scan whose middle tone is darker than this looks more natural when it is read as plain light. */
const DARK_MEDIAN = 0.25 * DEEP_WHITE;

/** Scanner programs save their raw readings like this: 16 bits of plain light, with no profile. */
async function readIfLinear(file: Buffer, part: TiffPart): Promise<Raster | null> {
  const { icc, space, hasAlpha } = await readHeader(file, part);
  if (icc || hasAlpha || (space !== "rgb16" && space !== "grey16")) return null;
  const { samples, ...size } = await readDeep(file, part);
  const step = 3 * Math.ceil(areaOf(size) / 50_000);
  const greens = Uint16Array.from(
    { length: samples.length / step },
    (_, at) => samples[at * step + 1],
  ).sort();
  const wasWidenedFromBytes = greens.every((level) => level % 257 === 0);
  if (wasWidenedFromBytes || quantile(greens, 0.5) > DARK_MEDIAN) return null;
  const picture = blankRaster(size, 3);
  for (let at = 0; at < samples.length; at++) picture.data[at] = BYTE_OF_LIGHT[samples[at]];
  return picture;
}

async function readPart(file: Buffer, part: TiffPart): Promise<Raster> {
  return (
    (await readIfLinear(file, part)) ??
    readWithSharp(file, { part, ignoreAlpha: hasNonAlphaExtraChannel(file) })
  );
}

/** Raw files put a preview first, and the picture in a directory below it. */
async function readBelowPreview(file: Buffer): Promise<Raster> {
  if (!(await readHeader(file)).subifds) return readPart(file, {});
  return readPart(file, { tiff: { subifd: 0 } }).catch((cause: unknown) => {
    throw isPhotoRefusal(cause)
      ? new PhotoRefusal("unsupported", { message: ONLY_A_PREVIEW })
      : cause;
  });
}

export async function decodeTiff(file: Buffer, page: number): Promise<DecodedPage> {
  if (isProfileCutOff(file)) throw new PhotoRefusal("damaged");
  const pages = fullPagesOf(file) ?? [...Array((await readHeader(file)).pages ?? 1).keys()];
  const pageCount = Math.max(1, pages.length);
  refuseIfPastLastPage(page, pageCount);
  const picture = await (pages.length > 0
    ? readPart(file, { page: pages[page] })
    : readBelowPreview(file));
  return { picture, pageCount };
}
