import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { encodeMask } from "@/lib/imaging/engine/pixels/raster";
import { type OnProgress, inWholePercents } from "@/lib/imaging/engine/progress";
import { restoreImage } from "@/lib/imaging/engine/restore-image";
import type { RgbImage } from "@/lib/imaging/rgb-image";
import type { EncodedOption, OutputFormat, RestoredPhoto, RestoreRequest } from "./messages";

const PIXEL_WORK_SHARE = 0.92;

async function encodeOption<F extends OutputFormat>(
  image: RgbImage,
  formats: readonly F[],
): Promise<EncodedOption<F>> {
  const files = await Promise.all(
    formats.map(async (format) => [format, await encodePhoto(image, format)]),
  );
  return { width: image.width, height: image.height, files: Object.fromEntries(files) };
}

/** From the upload's bytes to the files that are sold. */
export async function restoreFile<F extends OutputFormat>(
  { upload, formats }: RestoreRequest<F>,
  onProgress: OnProgress,
): Promise<RestoredPhoto<F>> {
  const advance = inWholePercents(onProgress);
  const { repaired, restored, enhanced, damageMap, report } = await restoreImage(
    await decodePhoto(upload),
    (fraction) => advance(fraction * PIXEL_WORK_SHARE),
  );
  // The largest goes first so that the encoders finish together.
  const [option3, option2, option1, encodedMap] = await Promise.all([
    encodeOption(enhanced, formats),
    encodeOption(restored, formats),
    encodeOption(repaired, formats),
    encodeMask(damageMap),
  ]);
  advance(1);
  return { options: { option1, option2, option3 }, damageMap: encodedMap, report };
}
