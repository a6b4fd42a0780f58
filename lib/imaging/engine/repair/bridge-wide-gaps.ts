import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import { erode, forEachMarked, grow, MARKED } from "../pixels/masks";
import type { Raster } from "../pixels/raster";
import { blendAt } from "../pixels/resample";
import type { FillOptions } from "./fill-damage";

/** How far into a hole the filler sees well, in pixels. */
const FILLER_REACH = 7;
/** The middle fades out over this many more. The filler would trace a hard edge with a thin line. */
const FEATHER = 3;

/**
 * On a fine scan a crack is wider than the filler can see across. Its middle is taken from the
 * repair of a small copy, and the filler joins that to the picture at full resolution.
 */
export function bridgeWideGaps(
  fullSize: Size,
  smallRepair: Raster,
  smallMask: Raster,
): FillOptions["prepare"] {
  const scaleX = smallMask.width / fullSize.width;
  const scaleY = smallMask.height / fullSize.height;
  const steps = (pixels: number) => Math.max(1, Math.round(pixels * scaleX));
  const middles = erode(smallMask, steps(FILLER_REACH));
  const painted = grow(middles, steps(FEATHER));

  return (pixels, mask, { left, top, width }) => {
    forEachMarked(mask, (index) => {
      const x = clamp((left + (index % width) + 0.5) * scaleX - 0.5, 0, middles.width - 1);
      const y = clamp(
        (top + Math.floor(index / width) + 0.5) * scaleY - 0.5,
        0,
        middles.height - 1,
      );
      const share = blendAt(painted, x, y) / MARKED;
      if (share === 0) return;
      for (let channel = 0; channel < 3; channel++) {
        const level = pixels.data[index * 3 + channel];
        const change = blendAt(smallRepair, x, y, channel) - level;
        pixels.data[index * 3 + channel] = Math.round(level + share * change);
      }
      if (blendAt(middles, x, y) > MARKED / 2) mask.data[index] = 0;
    });
  };
}
