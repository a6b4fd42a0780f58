import type { RestorationReport } from "@/lib/domain/results/report";
import { enlargedSize } from "@/lib/domain/results/sizes";
import { isSameSize, longSideOf } from "@/lib/domain/size";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { markedShare } from "@/lib/imaging/pixels/masks";
import { copyRaster, encodePng, type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { checkResult } from "./check-result";
import { isNearlyGrey } from "./colourise/palette";
import { measureDetail } from "./detail/measure-detail";
import { develop, type OnPicture, type Quality } from "./develop";
import { findOffers, NO_OFFERS } from "./find-offers";
import { type Judgement, judgeScan } from "./judge-scan";
import { PREVIEW_SIDE } from "./look-at";
import { mendScan } from "./mend-scan";
import { between, type OnProgress } from "./progress";

/** Of the time, the part that judging takes. */
const JUDGING_SHARE = { preview: 0.85, full: 0.45 };

export interface RestoreChoices {
  quality: Quality;
  /** Also make a monochrome photo's picture in colour. */
  addsColour?: boolean;
  onPicture: OnPicture;
  onProgress?: OnProgress;
}

export interface RestoredScan {
  judgement: Judgement;
  report: RestorationReport;
  /** A PNG of the rendered size, white where pixels were repaired. */
  damageMap: Uint8Array;
  /** What Even the Backdrop would change, if it is offered. */
  backdrop?: Raster;
}

/** The whole engine: pixels in, each option out. At full size it uses the scan up. */
export async function restoreScan(
  scan: Raster,
  { quality, addsColour, onPicture, onProgress = () => {} }: RestoreChoices,
): Promise<RestoredScan> {
  const reduced = await shrinkTo(scan, PREVIEW_SIDE);
  const judging = between(onProgress, 0, JUDGING_SHARE[quality]);
  const judgement = await judgeScan(scan, reduced, { addsColour, onProgress: judging });
  const { plan, certainty, mending } = judgement;
  const detail = await measureDetail(isSameSize(scan, reduced) ? judgement.repaired : scan, plan);

  const layers =
    quality === "full" && !isSameSize(scan, reduced)
      ? await mendScan(scan, certainty, mending)
      : { repaired: copyRaster(judgement.repaired), damageMap: copyRaster(judgement.damageMap) };
  const repair = { ...judgement.report.repair, share: markedShare(layers.damageMap) };
  const damageMap = await encodePng(layers.damageMap);

  const photo = { width: scan.width, height: scan.height };
  const enhancedSize = enlargedSize(photo);
  let offered = NO_OFFERS;
  await develop(
    layers.repaired,
    { plan, edits: NO_EDITS, photo, enhancedSize },
    quality,
    async (options, picture) => {
      checkResult(reduced, picture);
      await onPicture(options, picture);
      if (options.includes("option2")) offered = await findOffers(judgement, picture);
    },
    between(onProgress, JUDGING_SHARE[quality], 1),
  );

  const report = {
    ...judgement.report,
    ...detail,
    repair,
    enlargement: longSideOf(enhancedSize) / longSideOf(photo),
    isNearlyGrey: plan.palette !== undefined && isNearlyGrey(plan.palette),
    offers: offered.offers,
    removedPattern: plan.screen.length > 0,
  };
  return { judgement, report, damageMap, backdrop: offered.backdrop };
}
