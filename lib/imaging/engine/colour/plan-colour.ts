import type { RestorationReport } from "@/lib/domain/results/report";
import { toneRange } from "@/lib/imaging/pixels/measure";
import { copyRaster, type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { type Correction, plainCopyOf, weakened } from "./correction";
import { findBlotches, findStains, type Stains } from "./find-stains";
import { type ColourVerdict, judgeColour } from "./judge-colour";
import { applyInversion, hasOrangeMask, planInversion } from "./negative";
import { withOwnColourSettled } from "./own-colour";
import { planRevival } from "./revive-monochrome";
import { castRemoved } from "./tint";
import { withHighlightsKept } from "./tone-curve";
import { findToning, stainedShare } from "./toning";
import { correctionOf, type Treatment } from "./treatment";
import { blotchedShare } from "./unstain";
import { pictureBox, withoutBorder } from "./without-border";

const JUDGING_SIDE = 256;
/** The judge's chance of monochrome that lets the stain finder overrule it, chosen on held-out prints. */
const POSSIBLY_MONOCHROME = 0.05;
const NOTICEABLY_STAINED = 0.02;
/** Correction sets in at the first chance of fading and is whole at the second. */
const FADED_CHANCE = { from: 0.5, to: 0.9 };

export interface ColourPlan extends Pick<RestorationReport, "colour" | "contrast"> {
  treatment: Treatment;
}

type Choice = Omit<RestorationReport["colour"], "cast" | "wasNegative"> & { treatment: Treatment };

function forMonochrome(picture: Raster, stains: Stains): Choice {
  const toning = findToning(stains);
  return {
    condition: "monochrome",
    hadStains: stainedShare(stains, toning) > NOTICEABLY_STAINED,
    treatment: { revive: planRevival(picture, stains, toning) },
  };
}

function planUnfading(verdict: ColourVerdict): Correction | undefined {
  const faded = verdict.faded / (verdict.faded + verdict.healthy);
  const strength = (faded - FADED_CHANCE.from) / (FADED_CHANCE.to - FADED_CHANCE.from);
  if (strength <= 0) return undefined;
  return withHighlightsKept(weakened(verdict.unfade, Math.min(1, strength)));
}

async function forColour(verdict: ColourVerdict, { view }: Stains): Promise<Choice> {
  const unfade = planUnfading(verdict);
  const unfaded = copyRaster(view);
  correctionOf({ unfade })(unfaded);
  const found = await findBlotches(unfaded);
  const hadStains = blotchedShare(found) > NOTICEABLY_STAINED;
  return {
    condition: unfade ? "faded" : "healthy",
    hadStains,
    treatment: { unfade, blotches: hadStains ? plainCopyOf(found) : undefined },
  };
}

/**
 * The stain finder knows best whether any colour is the picture's own, unless the judge is sure of
 * a colour print. If some is, the print may be hand-tinted or a faded colour one, and the judge decides.
 */
function isMonochrome({ monochrome }: ColourVerdict, { chances }: Stains): boolean {
  const plain = (1 - chances.colour) * (1 - chances.tinted);
  return monochrome > (plain > 0.5 ? POSSIBLY_MONOCHROME : 0.5);
}

async function chooseTreatment(
  picture: Raster,
  stains: Stains,
  isInColour: boolean,
): Promise<Choice> {
  const verdict = await judgeColour(picture);
  return !isInColour && isMonochrome(verdict, stains)
    ? forMonochrome(picture, await withOwnColourSettled(stains))
    : forColour(verdict, stains);
}

function toneSpan(picture: Raster): number {
  const { dark, light } = toneRange(picture);
  return light - dark;
}

export async function planColour(
  image: Raster,
  isNegative = false,
  regions?: Raster | null,
): Promise<ColourPlan> {
  const small = copyRaster(await shrinkTo(image, JUDGING_SIDE));
  const box = pictureBox(small, regions);
  const invert = isNegative ? planInversion(withoutBorder(small)) : undefined;
  // Its colours can come out so weak that they would pass for a stain.
  const isInColour = isNegative && hasOrangeMask(small);
  if (invert) applyInversion(small, invert);
  const before = readBox(small, box);
  const { treatment, ...found } = await chooseTreatment(
    before,
    await findStains(small),
    isInColour,
  );
  const corrected = copyRaster(small);
  correctionOf(treatment)(corrected);
  const after = readBox(corrected, box);
  return {
    treatment: { ...treatment, invert },
    colour: { ...found, wasNegative: isNegative, cast: castRemoved(before, after) },
    contrast: { before: toneSpan(before), after: toneSpan(after) },
  };
}
