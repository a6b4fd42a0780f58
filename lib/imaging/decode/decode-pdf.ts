import { ACCEPTED_FORMATS_TEXT, MAX_PIXELS } from "@/lib/domain/uploads";
import { decodeInWorker } from "./decode-in-worker";
import { type DecodedPage, refuseIfPastLastPage } from "./pages";
import { PhotoRefusal } from "./photo-refusal";
import { refuseIfTooLarge } from "./pixel-limit";
import { readRawPixels } from "./read-raw-pixels";

const NO_PICTURE = `We found no picture in this PDF. It may be damaged, or locked with a password. Please choose a ${ACCEPTED_FORMATS_TEXT} file that holds your photo.`;

export async function decodePdf(bytes: Buffer, page: number): Promise<DecodedPage> {
  const {
    pageCount = 0,
    dpi,
    ...pixels
  } = await decodeInWorker({ format: "pdf", bytes, page, maxPixels: MAX_PIXELS });
  if (pageCount > 0) refuseIfPastLastPage(page, pageCount);
  refuseIfTooLarge(pixels);
  if (pixels.data.length === 0) throw new PhotoRefusal("unsupported", { message: NO_PICTURE });
  return { picture: await readRawPixels(pixels, {}), pageCount, dpi };
}
