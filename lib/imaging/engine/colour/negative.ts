import { clamp } from "@/lib/domain/numbers";
import { quantile, samplePixels } from "@/lib/imaging/pixels/measure";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { type Correction, NO_MIX } from "./correction";

/** The share of each channel that may clip at either end: dust, and the clear edge of the film. */
const CLIPPED = 0.004;
const [BLACK, WHITE] = [6, 249];
/** Film's density follows the logarithm of light, and an app's negative is merely flipped. This lies between. */
const DENSITY_POWER = 0.8;

/**
 * Each channel runs from its densest level, which becomes white, to the bare film, which becomes
 * black. That removes the orange mask too. What cast is left is then judged as on any print.
 */
export function planInversion(negative: Raster): Correction {
  const samples = samplePixels(negative);
  const curves = [0, 1, 2].flatMap((channel) => {
    const levels = Uint8Array.from(samples, (index) => negative.data[index * 3 + channel]).sort();
    const [dense, bare] = [CLIPPED, 1 - CLIPPED].map(
      (share) => quantile(levels, share) ** DENSITY_POWER,
    );
    return Array.from({ length: 256 }, (_, level) =>
      clamp(
        BLACK + ((WHITE - BLACK) * (bare - level ** DENSITY_POWER)) / Math.max(bare - dense, 1),
        0,
        255,
      ),
    );
  });
  return { curves, mix: NO_MIX };
}
