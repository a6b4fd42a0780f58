import { enlargedSize } from "@/lib/domain/results/sizes";
import { longSideOf, type Size } from "@/lib/domain/size";
import type { Correct } from "../colour/correction";
import { enhancer } from "../models";
import { blankRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { resample } from "@/lib/imaging/pixels/resample";
import { readBox, tilesOf, type Tiling, writeCore } from "@/lib/imaging/pixels/tiles";
import type { OnProgress } from "../progress";
import { enlarge } from "./enlarge";
import { keepTexture } from "./keep-texture";

/** The margin covers all that the model can see, so tiles join exactly. */
const TILING: Tiling = { side: 480, margin: 20, stride: 4 };

export interface EnhanceOptions {
  /** Runs on each tile first, so the model also removes the grain that a correction brings out. */
  correct?: Correct;
  /** Of option3: at most four times the photo's. */
  size?: Size;
  /** The share of what the model takes away that is given back. */
  textureKept?: number;
  onProgress?: OnProgress;
  tiling?: Tiling;
}

async function enlargeWith(restored: Raster, doubled: Raster, size: Size): Promise<Raster> {
  // A second pass of the model would sharpen its own guesses, which distorts a face.
  const isBeyond = longSideOf(size) > longSideOf(doubled);
  return enlarge(restored, isBeyond ? await resample(doubled, size) : doubled, size);
}

interface Enhanced {
  restored: Raster;
  /** Makes option3. Absent when it is to be no larger than option2. */
  enlarged?: () => Promise<Raster>;
}

/** The model's part of option2 and option3, in one pass. */
export async function enhanceDetail(
  image: Raster,
  {
    correct,
    size = enlargedSize(image),
    textureKept,
    onProgress,
    tiling = TILING,
  }: EnhanceOptions = {},
): Promise<Enhanced> {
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
    if (textureKept)
      await keepTexture(pixels, textureKept, answer.cleaned, doubled && answer.doubled);
    writeCore(restored, answer.cleaned, tile);
    if (doubled) writeCore(doubled, answer.doubled, tile);
    onProgress?.((done + 1) / tiles.length);
  }
  return { restored, enlarged: doubled && (() => enlargeWith(restored, doubled, size)) };
}
