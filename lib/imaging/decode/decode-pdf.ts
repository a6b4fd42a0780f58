import { ACCEPTED_FORMATS_TEXT, MAX_PIXELS } from "@/lib/domain/photos/uploads";
import { decodeInWorker } from "./decode-in-worker";
import { type DecodedPage, refuseIfPastLastPage } from "./pages";
import { PhotoRefusal } from "./photo-refusal";
import { refuseIfTooLarge } from "./pixel-limit";
import { readRawPixels } from "./read-raw-pixels";

const NO_PICTURE = `We found no picture in this PDF. It may be damaged, or locked with a password. Please choose a ${ACCEPTED_FORMATS_TEXT} file that holds your photo.`;
const OVERDRAWN =
  "This PDF holds too many shapes or layers for us to open. Please save the photo as a JPEG, or scan it again.";

export async function decodePdf(
  bytes: Buffer,
  page: number,
  joinsPdfPage: boolean,
): Promise<DecodedPage> {
  const {
    pageCount = 0,
    dpi,
    sharesPage,
    isOverdrawn,
    ...pixels
  } = await decodeInWorker({ format: "pdf", bytes, page, maxPixels: MAX_PIXELS, joinsPdfPage });
  if (isOverdrawn) throw new PhotoRefusal("too-complex", { message: OVERDRAWN });
  if (pageCount > 0) refuseIfPastLastPage(page, pageCount);
  refuseIfTooLarge(pixels);
  if (pixels.data.length === 0) throw new PhotoRefusal("unsupported", { message: NO_PICTURE });
  return { picture: await readRawPixels(pixels, {}), pageCount, dpi, sharesPage };
}
