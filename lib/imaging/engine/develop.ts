import { correctionOf, type Treatment } from "@/lib/imaging/engine/colour/treatment";
import type { Wave } from "@/lib/imaging/engine/descreen/powers";
import { removeScreen } from "@/lib/imaging/engine/descreen/remove-screen";
import { enhanceDetail, type EnhanceOptions } from "@/lib/imaging/engine/detail/enhance-detail";
import type { Raster } from "@/lib/imaging/pixels/raster";

/**
 * What the engine decided about a photo's look. It is stored as JSON, so that every later rendering
 * matches the first, whatever has been mended since and whichever models a later release has.
 */
export interface Plan {
  screen: Wave[];
  treatment: Treatment;
}

export interface Pictures {
  repaired: Raster;
  restored: Raster;
  enhanced: Raster;
}

export interface DevelopOptions extends Pick<EnhanceOptions, "size" | "onProgress"> {
  /** In percent. */
  colourStrength?: number;
}

/** Makes option2 and option3 from option1: for the first result, a touch-up and a download alike. */
export async function develop(
  repaired: Raster,
  { screen, treatment }: Plan,
  { colourStrength, ...options }: DevelopOptions = {},
): Promise<Pictures> {
  const correct = correctionOf(treatment, colourStrength);
  return {
    repaired,
    ...(await enhanceDetail(removeScreen(repaired, screen), { correct, ...options })),
  };
}
