import type { Size } from "@/lib/domain/size";
import { type FillerName, runModel, toRaster, toTensor } from "../models";
import { forEachMarked } from "../pixels/masks";
import { copyRaster, levelUnder, type Raster } from "../pixels/raster";
import { aroundMarks, type Box, readBox, tilesOf, type Tiling, writeCore } from "../pixels/tiles";
import type { OnProgress } from "../progress";

/** Small tiles, so that more of them are clean and can be skipped. */
const TILING: Tiling = { side: 256, margin: 32, stride: 32 };

export interface FillOptions {
  /** Finishes each window before the model sees it, by painting part of it and unmasking that. */
  prepare?: (pixels: Raster, mask: Raster, window: Box) => void;
  /** Where the ink filler takes over. It may be smaller than the photo. */
  nearInk?: Raster;
  onProgress?: OnProgress;
  tiling?: Tiling;
}

async function fillWith(filler: FillerName, pixels: Raster, holes: Raster): Promise<Raster> {
  const answer = await runModel(filler, { pixels: toTensor(pixels), mask: toTensor(holes) });
  return toRaster(answer.filled);
}

/** The window's masked pixels that lie in `zone`, a mask of the whole photo at any size. */
function holesIn(zone: Raster, photo: Size, holes: Raster, { left, top, width }: Box): number[] {
  const found: number[] = [];
  forEachMarked(holes, (index) => {
    const [x, y] = [left + (index % width), top + Math.floor(index / width)];
    const isInPhoto = x < photo.width && y < photo.height;
    if (isInPhoto && levelUnder(zone, photo, x, y)) found.push(index);
  });
  return found;
}

/** A copy of `image` with the masked pixels repainted. The model returns all others as they are. */
export async function fillDamage(
  image: Raster,
  mask: Raster,
  { prepare, nearInk, onProgress, tiling = TILING }: FillOptions = {},
): Promise<Raster> {
  const filled = copyRaster(image);
  const damaged = tilesOf(image, tiling).flatMap((tile) => aroundMarks(tile, mask, tiling) ?? []);
  for (const [done, tile] of damaged.entries()) {
    const [pixels, holes] = [readBox(image, tile.window), readBox(mask, tile.window)];
    prepare?.(pixels, holes, tile.window);
    const answer = await fillWith("filler", pixels, holes);
    const inWriting = nearInk ? holesIn(nearInk, image, holes, tile.window) : [];
    if (inWriting.length > 0) {
      const { data } = await fillWith("ink-filler", pixels, holes);
      for (const index of inWriting)
        answer.data.set(data.subarray(index * 3, index * 3 + 3), index * 3);
    }
    writeCore(filled, answer, tile);
    onProgress?.((done + 1) / damaged.length);
  }
  return filled;
}
