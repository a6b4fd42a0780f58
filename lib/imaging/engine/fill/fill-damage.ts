import { type Face, scaledFace } from "../faces/face";
import { filler } from "../models";
import { erode, forEachMarked, MARKED, maskAbove } from "@/lib/imaging/pixels/masks";
import { areaOf, blankRaster, copyRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { aroundMarks, readBox, tilesOf, type Tiling } from "@/lib/imaging/pixels/tiles";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { borrowTexture } from "./borrow-texture";
import { type Fill, halve, takeFromHalf } from "./half-size";
import { lendFeatures } from "./lend-features";
import { otherSides } from "./other-side";

/** Small tiles, so that more of them are clean and can be skipped. */
const TILING: Tiling = { side: 320, margin: 32, stride: 16 };
/** The filler has learnt to reach this far into a hole. The rest is settled on a smaller copy. */
const DEEPEST = 20;
/** A finer scan than this holds only grain under a mark, which is borrowed instead. */
const LARGEST_AREA = 3_200_000;
const SMALLEST_SIDE = 16;

interface FillOptions {
  /** Each is mended with the help of its other side. */
  faces?: Face[];
  tiling?: Tiling;
}

async function runFiller(fill: Fill, damage: Raster, mirrored: Raster, tiling: Tiling) {
  const [scan, mask] = [copyRaster(fill.picture), maskAbove(damage, 1)];
  const tiles = tilesOf(scan, tiling).flatMap((tile) => aroundMarks(tile, mask, tiling) ?? []);
  for (const { core, window } of tiles) {
    const { filled, kept } = await filler.run({
      pixels: readBox(scan, window),
      damage: readBox(damage, window),
      mirrored: readBox(mirrored, window),
    });
    for (let y = core.top; y < core.top + core.height; y++) {
      for (let x = core.left; x < core.left + core.width; x++) {
        const index = y * scan.width + x;
        if (mask.data[index] === 0) continue;
        const from = (y - window.top) * window.width + x - window.left;
        fill.kept.data[index] = kept.data[from];
        for (let channel = 0; channel < 3; channel++)
          fill.picture.data[index * 3 + channel] = filled.data[from * 3 + channel];
      }
    }
  }
}

/** Fills the pixels at which `where` is not 0 from a repair of the half-size scan. */
async function fillFromHalf(fill: Fill, damage: Raster, where: Uint8Array, options: FillOptions) {
  const [half, halfDamage] = halve(fill.picture, damage);
  const faces = options.faces?.map((face) => scaledFace(face, 0.5));
  const halfFill = await fillDamage(copyRaster(half), halfDamage, { ...options, faces });
  for (let index = 0; index < where.length; index++) {
    if (where[index]) takeFromHalf(fill, index, half, halfFill);
  }
}

/**
 * Repaints `scan` in place where `damage` is not 0. Its level says how sure the damage is: the
 * filler keeps what looks sound or shows through, and the more so the lower that is.
 */
export async function fillDamage(
  scan: Raster,
  damage: Raster,
  options: FillOptions = {},
): Promise<Fill> {
  const fill = { picture: scan, kept: blankRaster(scan, 1) };
  if (!damage.data.some(Boolean)) return fill;

  if (areaOf(scan) > LARGEST_AREA) {
    await releaseMemory();
    await fillFromHalf(fill, damage, damage.data, options);
    await releaseMemory();
  } else {
    const mirrored = otherSides(scan, damage, options.faces ?? []);
    const rim = copyRaster(damage);
    const middle = erode(damage, DEEPEST);
    if (middle.data.includes(MARKED) && Math.min(scan.width, scan.height) >= 2 * SMALLEST_SIDE) {
      await fillFromHalf(fill, damage, middle.data, options);
      forEachMarked(middle, (index) => (rim.data[index] = 0));
    }
    await runFiller(fill, rim, mirrored, options.tiling ?? TILING);
    lendFeatures(fill, damage, mirrored, options.faces ?? []);
  }
  borrowTexture(fill, damage);
  return fill;
}
