import { runModel, toRaster, toTensor } from "../models";
import { copyRaster, type Raster } from "../pixels/raster";
import { aroundMarks, type Box, readBox, tilesOf, type Tiling, writeCore } from "../pixels/tiles";
import type { OnProgress } from "../progress";

/** Small tiles, so that more of them are clean and can be skipped. */
const TILING: Tiling = { side: 256, margin: 32, stride: 32 };

export interface FillOptions {
  /** Finishes each window before the model sees it, by painting part of it and unmasking that. */
  prepare?: (pixels: Raster, mask: Raster, window: Box) => void;
  onProgress?: OnProgress;
  tiling?: Tiling;
}

/** A copy of `image` with the masked pixels repainted. The model returns all others as they are. */
export async function fillDamage(
  image: Raster,
  mask: Raster,
  { prepare, onProgress, tiling = TILING }: FillOptions = {},
): Promise<Raster> {
  const filled = copyRaster(image);
  const damaged = tilesOf(image, tiling).flatMap((tile) => aroundMarks(tile, mask, tiling) ?? []);
  for (const [done, tile] of damaged.entries()) {
    const [pixels, holes] = [readBox(image, tile.window), readBox(mask, tile.window)];
    prepare?.(pixels, holes, tile.window);
    const answer = await runModel("filler", { pixels: toTensor(pixels), mask: toTensor(holes) });
    writeCore(filled, toRaster(answer.filled), tile);
    onProgress?.((done + 1) / damaged.length);
  }
  return filled;
}
