import { fitWithin } from "@/lib/domain/size";
import type { GuideFindings } from "@/lib/domain/results/report";
import {
  describeGuideFindings,
  describeHostedFailure,
  type HostedFailure,
} from "@/lib/domain/studio/hosted";
import type { Repair } from "@/lib/imaging/engine/repair-damage";
import { maskAbove } from "@/lib/imaging/pixels/masks";
import { type Raster, resize } from "@/lib/imaging/pixels/raster";
import { fitGuide, GUIDE_SIDE } from "./fit-guide";
import { pasteGuide } from "./paste-guide";

export type GuideOutcome =
  { findings: GuideFindings; pasted: Raster } | { failure: HostedFailure; pasted?: never };

export function describeGuideOutcome(outcome: GuideOutcome): string[] {
  return "failure" in outcome
    ? [describeHostedFailure(outcome.failure)]
    : describeGuideFindings(outcome.findings);
}

/** Mends a repair further with a generated restoration of the same photo, in place. */
export async function followGuide(
  original: Raster,
  repair: Pick<Repair, "repaired" | "damageMap" | "chance">,
  guide: Raster,
): Promise<GuideOutcome> {
  const size = fitWithin(original, GUIDE_SIDE);
  const print = {
    original: await resize(original, size),
    repaired: await resize(repair.repaired, size),
    damage: maskAbove(await resize(repair.damageMap, size, "linear"), 32),
    chance: await resize(repair.chance, size, "linear"),
  };
  const fitted = await fitGuide(print, guide);
  if ("failure" in fitted) return fitted;
  await pasteGuide(repair, fitted);
  return { findings: fitted.findings, pasted: fitted.area };
}
