import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { encodeOptions } from "@/lib/imaging/encode-options";
import { encodePng } from "../pixels/raster";
import { type OnProgress, inWholePercents } from "@/lib/imaging/engine/progress";
import { restoreImage } from "@/lib/imaging/engine/restore-image";
import type { OutputFormat, RestoredPhoto, RestoreRequest } from "./messages";

const PIXEL_WORK_SHARE = 0.92;

/** From the upload's bytes to the files that are sold. */
export async function restoreFile<F extends OutputFormat>(
  { upload, formats }: RestoreRequest<F>,
  onProgress: OnProgress,
): Promise<RestoredPhoto<F>> {
  const advance = inWholePercents(onProgress);
  const restored = await restoreImage(await decodePhoto(upload), (fraction) =>
    advance(fraction * PIXEL_WORK_SHARE),
  );
  const [options, damageMap] = await Promise.all([
    encodeOptions(restored, formats),
    encodePng(restored.damageMap),
  ]);
  advance(1);
  return { options, damageMap, report: restored.report };
}
