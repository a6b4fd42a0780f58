import { longSideOf, withLongSide, type Size } from "@/lib/domain/size";
import type { Correct } from "../colour/correction";
import { enhancer } from "../models";
import { blankRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { resample } from "@/lib/imaging/pixels/resample";
import { readBox, tilesOf, type Tiling, writeCore } from "@/lib/imaging/pixels/tiles";
import type { OnProgress } from "../progress";
import { enlarge } from "./enlarge";

/** The margin covers all that the model can see, so tiles join exactly. */
const TILING: Tiling = { side: 480, margin: 20, stride: 4 };
const ENLARGED_LONG_SIDE = 6000;
/** Enough for an 8-inch print. */
const PRINTABLE_LONG_SIDE = 2400;

/** Up to twice the size towards 6000 px long, up to four times towards 2400, and never smaller. */
export function enlargedSize(size: Size): Size {
  const longSide = longSideOf(size);
  const doubled = Math.min(2 * longSide, ENLARGED_LONG_SIDE);
  const printable = Math.min(4 * longSide, PRINTABLE_LONG_SIDE);
  return withLongSide(size, Math.max(longSide, doubled, printable));
}

export interface EnhanceOptions {
  /** Runs on each tile first, so the model also removes the grain that a correction brings out. */
  correct?: Correct;
  /** Of option3: at most four times the photo's. */
  size?: Size;
  onProgress?: OnProgress;
  tiling?: Tiling;
}

/** Makes option2 and option3 in one pass. They are one picture when it is too large to enlarge. */
export async function enhanceDetail(
  image: Raster,
  { correct, size = enlargedSize(image), onProgress, tiling = TILING }: EnhanceOptions = {},
): Promise<{ restored: Raster; enhanced: Raster }> {
  const restored = blankRaster(image, 3);
  const doubled =
    longSideOf(image) < longSideOf(size)
      ? blankRaster({ width: image.width * 2, height: image.height * 2 }, 1)
      : undefined;
  const tiles = tilesOf(image, tiling);
  for (const [done, tile] of tiles.entries()) {
    const pixels = readBox(image, tile.window);
    correct?.(pixels, { window: tile.window, photo: image });
    const answer = await enhancer.run({ pixels });
    writeCore(restored, answer.cleaned, tile);
    if (doubled) writeCore(doubled, answer.doubled, tile);
    onProgress?.((done + 1) / tiles.length);
  }
  if (!doubled) return { restored, enhanced: restored };
  // A second pass of the model would sharpen its own guesses, which distorts a face.
  const brightness =
    longSideOf(size) > longSideOf(doubled) ? await resample(doubled, size) : doubled;
  return { restored, enhanced: await enlarge(restored, brightness, size) };
}
