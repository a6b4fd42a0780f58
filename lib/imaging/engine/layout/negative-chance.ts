import { hasOrangeMask } from "@/lib/imaging/engine/colour/negative";
import { planColour } from "@/lib/imaging/engine/colour/plan-colour";
import { correctionOf } from "@/lib/imaging/engine/colour/treatment";
import { lookAt } from "@/lib/imaging/engine/look-at";
import { copyRaster, type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { readLayout } from "./read-layout";

const VIEW = { side: 448, patches: 16 };
/** Below this chance a second description is not worth its time. */
const POSSIBLE = 0.15;
/** In log odds, between the picture and its reverse. Held-out photos stay below it, and their negatives above. */
const CLEAR_LEAD = 4;
/** An orange picture gains a lead by its colour alone. */
const CLEAR_LEAD_IF_ORANGE = 7;
/** So that the shop is unsure wherever the two come close. */
const LEAD_SPREAD = 1.2;

const logOdds = (chance: number): number => Math.log(chance / (1 - chance));

/**
 * A picture with nothing to recognise looks odd either way round, so it is a negative only if its
 * reverse looks clearly more like a photo. `chance` is the layout model's for the picture itself.
 */
export async function negativeChanceOf(picture: Raster, chance: number): Promise<number> {
  if (chance < POSSIBLE) return 0;
  const reverse = copyRaster(await shrinkTo(picture, VIEW.side));
  correctionOf((await planColour(reverse, true)).treatment)(reverse);
  const { negative } = await readLayout(await lookAt(reverse, VIEW.patches));

  const lead = logOdds(chance) - logOdds(negative);
  const clearLead = hasOrangeMask(picture) ? CLEAR_LEAD_IF_ORANGE : CLEAR_LEAD;
  return 1 / (1 + Math.exp((clearLead - lead) / LEAD_SPREAD));
}
