import type { RestorationReport } from "@/lib/domain/restoration-report";
import { between, type OnProgress } from "@/lib/imaging/engine/progress";
import { restoreImage } from "@/lib/imaging/engine/restore-image";
import { encodePng } from "@/lib/imaging/pixels/raster";
import { openSource, type PhotoSource } from "@/lib/imaging/source";
import { type EncodedOptions, encodeOptions, type OutputFormat } from "./encode-options";
import { encodeRepairs, type Groundwork } from "./recipe";

const PIXEL_WORK_SHARE = 0.92;

export interface RestoreRequest<F extends OutputFormat> {
  source: PhotoSource;
  formats: readonly F[];
  /** Also hand back what `renderFull` needs to make the same pictures again. */
  keepsGroundwork?: boolean;
}

export interface RestoredPhoto<F extends OutputFormat> {
  options: EncodedOptions<F>;
  /** A PNG the size of the upload, white where pixels were repaired. */
  damageMap: Uint8Array;
  report: RestorationReport;
  groundwork?: Required<Groundwork>;
}

/** From the upload's bytes to the three options. */
export async function restoreSource<F extends OutputFormat>(
  { source, formats, keepsGroundwork }: RestoreRequest<F>,
  onProgress: OnProgress,
): Promise<RestoredPhoto<F>> {
  const restored = await restoreImage(
    await openSource(source),
    between(onProgress, 0, PIXEL_WORK_SHARE),
  );
  const [options, damageMap] = await Promise.all([
    encodeOptions(restored, formats),
    encodePng(restored.damageMap),
  ]);
  const { report, plan } = restored;
  const repairs = keepsGroundwork
    ? await encodeRepairs(restored.repaired, restored.damageMap)
    : undefined;
  onProgress(1);
  return { options, damageMap, report, groundwork: repairs && { repairs, damageMap, plan } };
}
