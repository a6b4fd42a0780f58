import type { RestorationReport } from "@/lib/domain/results/report";
import { toneRange } from "@/lib/imaging/pixels/measure";
import { copyRaster, type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { applyCorrection, weakened } from "./correction";
import { findStains, type Stains } from "./find-stains";
import { judgedByFaces } from "./hand-tinting";
import { judgeColour } from "./judge-colour";
import { planInversion } from "./negative";
import { planRevival } from "./revive-monochrome";
import { castRemoved, colourBeyondToning, colourOffMainHue } from "./tint";
import { findToning, ownColourShare, stainedShare } from "./toning";
import { correctionOf, type Treatment } from "./treatment";

const JUDGING_SIDE = 256;
/** Borders and mounts are not part of the picture and would mislead every measure. */
const BORDER_SHARE = 0.04;
/** With less colour than this, in levels, a photo is monochrome whatever the model says. */
const SURELY_MONOCHROME = 5;
/** A picture of one hue is monochrome too, unless it is vivid and the model sees little sign of it. */
const ONE_HUE = { offHue: 3.2, vivid: 9, chance: 0.3 };
/** When less of its colour than this is its own, a photo is a stained monochrome one. */
const LEAST_OWN_COLOUR = 0.25;
const NOTICEABLY_STAINED = 0.02;
/** Correction sets in at the first chance of fading and is whole at the second. */
const FADED_CHANCE = { from: 0.5, to: 0.9 };

export interface ColourPlan extends Pick<RestorationReport, "colour" | "contrast"> {
  treatment: Treatment;
}

type Choice = Omit<RestorationReport["colour"], "cast" | "wasNegative"> & { treatment: Treatment };

function withoutBorder(image: Raster): Raster {
  const left = Math.floor(image.width * BORDER_SHARE);
  const top = Math.floor(image.height * BORDER_SHARE);
  return readBox(image, {
    left,
    top,
    width: image.width - 2 * left,
    height: image.height - 2 * top,
  });
}

function isMonochrome(picture: Raster, chance: number): boolean {
  const colour = colourBeyondToning(picture);
  if (chance > 0.5 || colour < SURELY_MONOCHROME) return true;
  const hasOneHue = colourOffMainHue(picture) < ONE_HUE.offHue;
  return hasOneHue && (colour < ONE_HUE.vivid || chance > ONE_HUE.chance);
}

async function chooseTreatment(picture: Raster, stains: Stains): Promise<Choice> {
  const verdict = await judgeColour(picture);
  const toning = findToning(stains);
  const isStainedOnly = ownColourShare(stains, toning) < LEAST_OWN_COLOUR;
  if (isStainedOnly || isMonochrome(picture, verdict.monochrome)) {
    const judged = await judgedByFaces(stains, toning);
    const hadStains = stainedShare(judged, toning) > NOTICEABLY_STAINED;
    return {
      condition: "monochrome",
      hadStains,
      treatment: { revive: planRevival(picture, judged, toning) },
    };
  }
  const faded = verdict.faded / (verdict.faded + verdict.healthy);
  const strength = (faded - FADED_CHANCE.from) / (FADED_CHANCE.to - FADED_CHANCE.from);
  if (strength <= 0) return { condition: "healthy", hadStains: false, treatment: {} };
  return {
    condition: "faded",
    hadStains: false,
    treatment: { unfade: weakened(verdict.unfade, Math.min(1, strength)) },
  };
}

function toneSpan(picture: Raster): number {
  const { dark, light } = toneRange(picture);
  return light - dark;
}

export async function planColour(image: Raster, isNegative = false): Promise<ColourPlan> {
  const small = copyRaster(await shrinkTo(image, JUDGING_SIDE));
  const invert = isNegative ? planInversion(withoutBorder(small)) : undefined;
  if (invert) applyCorrection(small, invert);
  const before = withoutBorder(small);
  const { treatment, ...found } = await chooseTreatment(before, await findStains(small));
  const corrected = copyRaster(small);
  correctionOf(treatment)(corrected);
  const after = withoutBorder(corrected);
  return {
    treatment: { ...treatment, invert },
    colour: { ...found, wasNegative: isNegative, cast: castRemoved(before, after) },
    contrast: { before: toneSpan(before), after: toneSpan(after) },
  };
}
