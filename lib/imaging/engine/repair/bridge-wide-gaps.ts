import type { Size } from "@/lib/domain/size";
import { erode, forEachMarked, MARKED } from "../pixels/masks";
import type { Raster } from "../pixels/raster";
import type { FillOptions } from "./fill-damage";

/** How far into a hole the filler sees well, in pixels. */
const FILLER_REACH = 7;

function blendAt({ data, width, height }: Raster, x: number, y: number, channel: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [right, bottom] = [Math.min(left + 1, width - 1), Math.min(top + 1, height - 1)];
  const along = (row: number) => {
    const start = data[(row * width + left) * 3 + channel];
    return start + (x - left) * (data[(row * width + right) * 3 + channel] - start);
  };
  return along(top) + (y - top) * (along(bottom) - along(top));
}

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
  const middles = erode(smallMask, Math.max(1, Math.round(FILLER_REACH * scaleX)));
  const within = (position: number, length: number) => Math.min(Math.max(position, 0), length - 1);

  return (pixels, mask, { left, top, width }) => {
    forEachMarked(mask, (index) => {
      const x = within((left + (index % width) + 0.5) * scaleX - 0.5, middles.width);
      const y = within((top + Math.floor(index / width) + 0.5) * scaleY - 0.5, middles.height);
      if (middles.data[Math.round(y) * middles.width + Math.round(x)] !== MARKED) return;
      for (let channel = 0; channel < 3; channel++) {
        pixels.data[index * 3 + channel] = Math.round(blendAt(smallRepair, x, y, channel));
      }
      mask.data[index] = 0;
    });
  };
}
