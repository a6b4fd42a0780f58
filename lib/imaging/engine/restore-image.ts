import type { RestorationReport } from "@/lib/domain/restoration-report";
import { longSideOf, type Raster } from "../pixels/raster";
import { checkResult } from "./check-result";
import { planColour } from "./colour/plan-colour";
import { findScreen } from "./descreen/find-screen";
import { enlargedSize } from "./detail/enhance-detail";
import { edgeSharpness, grainLevel } from "../pixels/measure";
import { develop, type Pictures, type Plan } from "./develop";
import { between, type OnProgress } from "./progress";
import { repairDamage } from "./repair-damage";

export interface RestoredImage extends Pictures {
  plan: Plan;
  damageMap: Raster;
  report: RestorationReport;
}

/** The whole engine: pixels in, the three options out. It blocks, so it belongs in a worker. */
export async function restoreImage(
  image: Raster,
  onProgress: OnProgress = () => {},
): Promise<RestoredImage> {
  const screen = findScreen(image);
  const repair = await repairDamage(image, { screen, onProgress: between(onProgress, 0, 0.55) });
  const { repaired, damageMap } = repair;
  const { treatment, colour, contrast } = await planColour(repaired);
  const plan = { screen, treatment };
  const { restored, enhanced } = await develop(repaired, plan, {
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
    ...repair.report,
    colour,
    contrast,
    noise: measure(grainLevel),
    sharpness: measure(edgeSharpness),
    enlargement: longSideOf(enhanced) / longSideOf(image),
    removedPattern: screen.length > 0,
  };
  return { repaired, restored, enhanced, damageMap, plan, report };
}
