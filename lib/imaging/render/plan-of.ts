import { planColour } from "@/lib/imaging/engine/colour/plan-colour";
import type { Palette } from "@/lib/imaging/engine/colourise/guess-colours";
import { paletteFor, withoutGuesses } from "@/lib/imaging/engine/colourise/palette-for";
import { findScreen } from "@/lib/imaging/engine/descreen/find-screen";
import type { Plan } from "@/lib/imaging/engine/develop";
import { inPixels, readBox } from "@/lib/imaging/pixels/tiles";
import type { Layers } from "./apply-strokes";
import type { Recipe } from "./recipe";

export interface EditedPlan {
  plan: Plan;
  /** Guessed just now, and worth storing as the recipe's `flippedPalette`. */
  newPalette?: Palette;
}

/**
 * The engine's plan, or a new one if the customer overruled it on whether the scan is a negative.
 * Call it before the edits are applied, so that a stroke in one corner cannot shift the whole tone.
 * A draft guesses no colours, which would take DINOv2's time and a second copy of it in memory.
 */
export async function planOf(
  { plan, isNegative, flippedPalette }: Recipe,
  { repaired }: Layers,
  quality: "draft" | "full",
): Promise<EditedPlan> {
  const wasNegative = Boolean(plan?.treatment.invert);
  if (plan && (isNegative ?? wasNegative) === wasNegative) return { plan };
  const print = plan?.treatment.print;
  const judged = print ? readBox(repaired, inPixels(print, repaired)) : repaired;
  const { treatment } = await planColour(judged, isNegative ?? false);
  const flipped = {
    screen: plan?.screen ?? findScreen(repaired),
    treatment: { ...treatment, print },
  };
  if (!plan?.palette) return { plan: flipped };

  const isToGuess = quality === "full" && !flippedPalette;
  const newPalette = isToGuess ? await paletteFor(judged, treatment) : undefined;
  const palette = flippedPalette ?? newPalette ?? withoutGuesses(plan.palette);
  return { plan: { ...flipped, palette }, newPalette };
}
