import { isSameSize } from "@/lib/domain/size";
import { findScreen } from "@/lib/imaging/engine/descreen/find-screen";
import { planColour } from "@/lib/imaging/engine/colour/plan-colour";
import { correctionOf } from "@/lib/imaging/engine/colour/treatment";
import type { Palette } from "@/lib/imaging/engine/colourise/palette";
import { paletteFor, withoutGuesses } from "@/lib/imaging/engine/colourise/palette-for";
import type { Plan } from "@/lib/imaging/engine/develop";
import { facesOn } from "@/lib/imaging/engine/faces/face";
import { findFaces } from "@/lib/imaging/engine/faces/find-faces";
import { findRedEyes } from "@/lib/imaging/engine/faces/red-eyes";
import { finisherFor } from "@/lib/imaging/engine/finish/apply-finish";
import { readLayout } from "@/lib/imaging/engine/layout/read-layout";
import { lookAt } from "@/lib/imaging/engine/look-at";
import { copyRaster } from "@/lib/imaging/pixels/raster";
import { inPixels, readBox } from "@/lib/imaging/pixels/tiles";
import { type Makings, readLayers } from "./recipe";

interface PlanRequest {
  /** Without edits, so that a stroke in one corner cannot shift the whole tone. */
  makings: Makings;
  isNegative: boolean;
  /** The engine's own, if it is stored. */
  plan?: Plan;
  /** Colours that were guessed for this polarity before. */
  palette?: Palette;
}

/** Judges a photo's look anew, as when the customer overrules the engine on what is a negative. */
export async function planAgain({
  makings,
  isNegative,
  plan,
  palette,
}: PlanRequest): Promise<Plan> {
  const { repaired: whole } = await readLayers(makings);
  const print = plan?.treatment.print;
  const judged = print ? readBox(whole, inPixels(print, whole)) : whole;
  const finished = copyRaster(judged);
  if (plan?.finish) (await finisherFor(finished, plan.finish))(finished);
  // A photo without a finish was first measured with its border, and keeps that look.
  const look = plan?.finish && (await lookAt(judged));
  const regions = look && (await readLayout(look)).regions;
  const { treatment, colour } = await planColour(finished, isNegative, regions);
  const faces = await findFaces(whole, isNegative);
  const inColour = colour.condition === "monochrome" ? [] : faces;
  return {
    screen: plan?.screen ?? (isSameSize(whole, makings.photo) ? findScreen(whole) : []),
    finish: plan?.finish,
    treatment: { ...treatment, print },
    faces: facesOn(makings.photo, faces, whole),
    redEyes: plan?.redEyes && findRedEyes(whole, inColour, correctionOf({ ...treatment, print })),
    palette:
      plan?.palette &&
      (palette ?? (await paletteFor(judged, treatment, look)) ?? withoutGuesses(plan.palette)),
  };
}
