import type { Size } from "@/lib/domain/size";
import { runModel, toRaster, toTensor } from "../models";
import { blankRaster, longSideOf, type Raster, withLongSide } from "../pixels/raster";
import { readBox, tilesOf, type Tiling, writeCore } from "../pixels/tiles";
import type { OnProgress } from "../progress";
import { enlarge } from "./enlarge";

/** The margin covers all that the model can see, so tiles join exactly. */
const TILING: Tiling = { side: 480, margin: 20, stride: 4 };
const ENLARGED_LONG_SIDE = 6000;

/** Up to twice the size, towards 6000 px long, and never smaller. */
export function enlargedSize(size: Size): Size {
  const longSide = longSideOf(size);
  return withLongSide(size, Math.max(longSide, Math.min(2 * longSide, ENLARGED_LONG_SIDE)));
}

interface EnhanceOptions {
  /** Runs on each tile first, so the model also removes the grain that a correction brings out. */
  correct?: (pixels: Raster) => void;
  onProgress?: OnProgress;
  tiling?: Tiling;
}

/** Makes option2 and option3 in one pass. They are one picture when it is too large to enlarge. */
export async function enhanceDetail(
  image: Raster,
  { correct, onProgress, tiling = TILING }: EnhanceOptions = {},
): Promise<{ restored: Raster; enhanced: Raster }> {
  const restored = blankRaster(image, 3);
  const doubled =
    longSideOf(image) < ENLARGED_LONG_SIDE
      ? blankRaster({ width: image.width * 2, height: image.height * 2 }, 1)
      : undefined;
  const tiles = tilesOf(image, tiling);
  for (const [done, tile] of tiles.entries()) {
    const pixels = readBox(image, tile.window);
    correct?.(pixels);
    const answer = await runModel("enhancer", { pixels: toTensor(pixels) });
    writeCore(restored, toRaster(answer.cleaned), tile);
    if (doubled) writeCore(doubled, toRaster(answer.doubled), tile);
    onProgress?.((done + 1) / tiles.length);
  }
  if (!doubled) return { restored, enhanced: restored };
  return { restored, enhanced: await enlarge(restored, doubled, enlargedSize(image)) };
}
