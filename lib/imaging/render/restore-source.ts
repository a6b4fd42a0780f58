import type { RestorationReport } from "@/lib/domain/results/report";
import { decodeArrival } from "@/lib/imaging/decode/decode-arrival";
import { between, type OnProgress } from "@/lib/imaging/engine/progress";
import { restoreImage } from "@/lib/imaging/engine/restore-image";
import { describeGuideOutcome } from "@/lib/imaging/guide/follow-guide";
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
  addsColour?: boolean;
  /** The file of a generated restoration of the same photo. */
  guide?: Uint8Array;
}

export interface RestoredPhoto<F extends OutputFormat> {
  options: EncodedOptions<F>;
  /** A PNG the size of the upload, white where pixels were repaired. */
  damageMap: Uint8Array;
  report: RestorationReport;
  groundwork?: Groundwork;
  /** What came of the guide, in words. */
  guideNotes: string[];
}

/** From the upload's bytes to the three options. */
export async function restoreSource<F extends OutputFormat>(
  { source, formats, keepsGroundwork, addsColour, guide }: RestoreRequest<F>,
  onProgress: OnProgress,
): Promise<RestoredPhoto<F>> {
  const restored = await restoreImage(await openSource(source), {
    addsColour,
    guide: guide && (await decodeArrival(guide)).picture,
    onProgress: between(onProgress, 0, PIXEL_WORK_SHARE),
  });
  const [options, damageMap] = await Promise.all([
    encodeOptions(restored, formats),
    encodePng(restored.damageMap),
  ]);
  const { report, plan, guided } = restored;
  const groundwork = keepsGroundwork
    ? {
        repairs: await encodeRepairs(restored.repaired, restored.damageMap),
        chance: await encodePng(restored.chance),
        damageMap,
        plan,
      }
    : undefined;
  onProgress(1);
  return {
    options,
    damageMap,
    report,
    groundwork,
    guideNotes: guided ? describeGuideOutcome(guided) : [],
  };
}
