import { correctionOf, type Treatment } from "@/lib/imaging/engine/colour/treatment";
import { type Look, lookAt } from "@/lib/imaging/engine/look-at";
import { copyRaster, type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { guessColours } from "./guess-colours";
import type { Palette } from "./palette";

const PALETTE_VIEW_SIDE = 640;

/**
 * `look` is the scan's, if there is one. A negative's description says little of its colours, so
 * its positive is described anew. Undefined without DINOv2.
 */
export async function paletteFor(
  mended: Raster,
  treatment: Treatment,
  look?: Look,
): Promise<Palette | undefined> {
  const corrected = copyRaster(await shrinkTo(mended, PALETTE_VIEW_SIDE));
  correctionOf(treatment)(corrected);
  return guessColours(corrected, look && !treatment.invert ? look : await lookAt(corrected));
}

/** Guesses no colour, and still knows which places belong together, so that hints work. */
export function withoutGuesses(palette: Palette): Palette {
  return {
    ...palette,
    chroma: Buffer.alloc(2 * palette.width * palette.height).toString("base64"),
  };
}
