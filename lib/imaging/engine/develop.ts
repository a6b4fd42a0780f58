import type { Size } from "@/lib/domain/size";
import type { ColourHint } from "@/lib/domain/studio/edits";
import { correctionOf, type Treatment } from "@/lib/imaging/engine/colour/treatment";
import type { Palette } from "@/lib/imaging/engine/colourise/guess-colours";
import { paintColours } from "@/lib/imaging/engine/colourise/paint-colours";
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
  /** For a monochrome photo, if a version in colour was asked for. */
  palette?: Palette;
}

export interface Pictures {
  repaired: Raster;
  restored: Raster;
  enhanced: Raster;
  coloured?: Raster;
}

export interface DevelopOptions extends Pick<EnhanceOptions, "size" | "onProgress"> {
  /** In percent. */
  colourStrength?: number;
  addedColour?: number;
  colourHints?: ColourHint[];
}

/** Hints are in pixels of `photo`, of which `restored` may be a smaller copy. */
export async function inColour(
  restored: Raster,
  { palette, treatment }: Plan,
  { addedColour = 100, colourHints = [] }: DevelopOptions,
  photo: Size = restored,
): Promise<Raster | undefined> {
  const hints = colourHints.map((hint) => ({
    ...hint,
    x: hint.x / photo.width,
    y: hint.y / photo.height,
  }));
  return (
    palette &&
    paintColours(restored, { palette, hints, strength: addedColour, print: treatment.print })
  );
}

/** Makes the other versions from option1: for the first result, a touch-up and a download alike. */
export async function develop(
  repaired: Raster,
  plan: Plan,
  options: DevelopOptions = {},
): Promise<Pictures> {
  const correct = correctionOf(plan.treatment, options.colourStrength);
  const { restored, enhanced } = await enhanceDetail(removeScreen(repaired, plan.screen), {
    ...options,
    correct,
  });
  return { repaired, restored, enhanced, coloured: await inColour(restored, plan, options) };
}
