import type { RestorationReport } from "@/lib/domain/restoration-report";
import { SURE_OF_NEGATIVE } from "@/lib/imaging/engine/layout/propose-cuts";
import { inShares } from "@/lib/imaging/pixels/tiles";
import { longSideOf, type Raster } from "../pixels/raster";
import { checkResult } from "./check-result";
import { planColour } from "./colour/plan-colour";
import { enlargedSize } from "./detail/enhance-detail";
import { edgeSharpness, grainLevel } from "../pixels/measure";
import { develop, type Pictures, type Plan } from "./develop";
import { between, type OnProgress } from "./progress";
import { repairDamage } from "./repair-damage";
import { putBack, studyScan } from "./study-scan";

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
  const subject = await studyScan(image);
  const { picture, isolated, screen, look, layout } = subject;
  onProgress(0.17);
  const inside = await repairDamage(picture, { look, onProgress: between(onProgress, 0.17, 0.55) });
  const { treatment, colour, contrast } = await planColour(
    inside.repaired,
    layout.negative > SURE_OF_NEGATIVE,
  );
  const { repaired, damageMap, report: repairReport } = putBack(image, subject, inside);
  const plan = {
    screen,
    treatment: { ...treatment, print: isolated ? inShares(isolated.box, image) : undefined },
  };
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
    ...repairReport,
    colour,
    contrast,
    noise: measure(grainLevel),
    sharpness: measure(edgeSharpness),
    enlargement: longSideOf(enhanced) / longSideOf(image),
    removedPattern: screen.length > 0,
  };
  return { repaired, restored, enhanced, damageMap, plan, report };
}
