import type { RestorationReport } from "@/lib/domain/restoration-report";
import type { RgbImage } from "@/lib/imaging/rgb-image";
import { checkResult } from "./check-result";
import { planColour } from "./colour/plan-colour";
import { enhanceDetail, enlargedSize } from "./detail/enhance-detail";
import { edgeSharpness, grainLevel } from "./pixels/measure";
import { longSideOf, type Raster } from "./pixels/raster";
import { between, type OnProgress } from "./progress";
import { repairDamage } from "./repair/repair-damage";

export interface RestoredImage {
  repaired: RgbImage;
  restored: RgbImage;
  enhanced: RgbImage;
  damageMap: Raster;
  report: RestorationReport;
}

/** The whole engine: pixels in, the three options out. It blocks, so it belongs in a worker. */
export async function restoreImage(
  image: RgbImage,
  onProgress: OnProgress = () => {},
): Promise<RestoredImage> {
  const { repaired, damageMap, repair, unmended } = await repairDamage(
    image,
    between(onProgress, 0, 0.55),
  );
  const { correct, colour, contrast } = await planColour(repaired);
  const { restored, enhanced } = await enhanceDetail(repaired, {
    correct,
    onProgress: between(onProgress, 0.55, 1),
  });

  checkResult(image, repaired, image);
  checkResult(image, restored, image);
  checkResult(image, enhanced, enlargedSize(image));

  const measure = (gauge: (picture: Raster) => number) => ({
    before: Number(gauge(repaired).toFixed(3)),
    after: Number(gauge(restored).toFixed(3)),
  });
  const report = {
    repair,
    colour,
    contrast,
    noise: measure(grainLevel),
    sharpness: measure(edgeSharpness),
    enlargement: longSideOf(enhanced) / longSideOf(image),
    unmended,
  };
  return { repaired, restored, enhanced, damageMap, report };
}
