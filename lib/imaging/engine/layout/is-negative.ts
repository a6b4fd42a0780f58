import { planColour } from "@/lib/imaging/engine/colour/plan-colour";
import { correctionOf } from "@/lib/imaging/engine/colour/treatment";
import { lookAt } from "@/lib/imaging/engine/look-at";
import { copyRaster, type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { readLayout } from "./read-layout";

const VIEW = { side: 448, patches: 16 };
/** Below this chance a second description is not worth its time. */
const POSSIBLE = 0.15;
/** In log odds, between the picture and its reverse. Negatives of held-out photos lead by 10 or more. */
const CLEAR_LEAD = 7;

const logOdds = (chance: number): number => Math.log(chance / (1 - chance));

/**
 * A picture with nothing to recognise looks odd either way round, so it is a negative only if its
 * reverse looks clearly more like a photo. `chance` is the layout model's for the picture itself.
 */
export async function isNegative(picture: Raster, chance: number): Promise<boolean> {
  if (chance < POSSIBLE) return false;
  const reverse = copyRaster(await shrinkTo(picture, VIEW.side));
  correctionOf((await planColour(reverse, true)).treatment)(reverse);
  const { negative } = await readLayout(await lookAt(reverse, VIEW.patches));

  return logOdds(chance) - logOdds(negative) > CLEAR_LEAD;
}
