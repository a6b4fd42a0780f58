import { longSideOf } from "@/lib/domain/size";
import type { RestorationReport } from "@/lib/domain/results/report";
import { paletteFor } from "@/lib/imaging/engine/colourise/palette-for";
import { findFaceBoxes } from "@/lib/imaging/engine/faces/find-faces";
import { isNegative } from "@/lib/imaging/engine/layout/is-negative";
import { followGuide, type GuideOutcome } from "@/lib/imaging/guide/follow-guide";
import { inShares } from "@/lib/imaging/pixels/tiles";
import { type Raster } from "../pixels/raster";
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
  chance: Raster;
  guided?: GuideOutcome;
  damageMap: Raster;
  report: RestorationReport;
}

export interface RestoreChoices {
  /** Also make a monochrome photo's version in colour. */
  addsColour?: boolean;
  /** A generated restoration of the same photo. */
  guide?: Raster;
  onProgress?: OnProgress;
}

/** The whole engine: pixels in, the three options out. It blocks, so it belongs in a worker. */
export async function restoreImage(
  image: Raster,
  { addsColour, guide, onProgress = () => {} }: RestoreChoices = {},
): Promise<RestoredImage> {
  const subject = await studyScan(image);
  const { picture, isolated, screen, look, layout } = subject;
  onProgress(0.17);
  const inside = await repairDamage(picture, { look, onProgress: between(onProgress, 0.17, 0.55) });
  const { treatment, colour, contrast } = await planColour(
    inside.repaired,
    await isNegative(look.small, layout.negative),
  );
  const repair = await putBack(image, subject, inside);
  const guided = guide && (await followGuide(image, repair, guide));
  const { repaired, damageMap, chance } = repair;
  const isColoured = addsColour && colour.condition === "monochrome";
  const plan = {
    screen,
    palette: isColoured ? await paletteFor(inside.repaired, treatment, look) : undefined,
    treatment: { ...treatment, print: isolated ? inShares(isolated.box, image) : undefined },
  };
  const { restored, enhanced, coloured } = await develop(repaired, plan, {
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
    faces: await findFaceBoxes(restored),
    colour,
    contrast,
    noise: measure(grainLevel),
    sharpness: measure(edgeSharpness),
    enlargement: longSideOf(enhanced) / longSideOf(image),
    removedPattern: screen.length > 0,
  };
  return { repaired, restored, enhanced, coloured, damageMap, chance, plan, guided, report };
}
