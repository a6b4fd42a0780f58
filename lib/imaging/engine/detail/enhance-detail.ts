import type { Size } from "@/lib/domain/size";
import { runModel, toRaster, toTensor } from "../models";
import {
  blankRaster,
  longSideOf,
  lumaAt,
  type Raster,
  resize,
  withLongSide,
} from "../pixels/raster";
import { readBox, tilesOf, type Tiling, writeCore } from "../pixels/tiles";
import type { OnProgress } from "../progress";

/** The margin covers all that the model can see, so tiles join exactly. */
const TILING: Tiling = { side: 480, margin: 20, stride: 4 };
const ENLARGED_LONG_SIDE = 6000;

/** Up to twice the size, towards 6000 px long, and never smaller. */
export function enlargedSize(size: Size): Size {
  const longSide = longSideOf(size);
  return withLongSide(size, Math.max(longSide, Math.min(2 * longSide, ENLARGED_LONG_SIDE)));
}

/** The eye finds detail in brightness, so plainly enlarged colour is laid under the model's. */
async function enlarge(restored: Raster, doubledBrightness: Raster): Promise<Raster> {
  const size = enlargedSize(restored);
  const [enlarged, { data: brightness }] = await Promise.all([
    resize(restored, size, "linear"),
    resize(doubledBrightness, size),
  ]);
  const { data } = enlarged;
  const output = new Uint8ClampedArray(data.buffer, data.byteOffset, data.length);
  for (let index = 0, at = 0; at < data.length; index++, at += 3) {
    const lift = brightness[index] - lumaAt(data, at);
    output[at] = data[at] + lift;
    output[at + 1] = data[at + 1] + lift;
    output[at + 2] = data[at + 2] + lift;
  }
  return enlarged;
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
  return { restored, enhanced: doubled ? await enlarge(restored, doubled) : restored };
}
