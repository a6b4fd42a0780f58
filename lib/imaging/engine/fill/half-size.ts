import { blankRaster, type Raster } from "@/lib/imaging/pixels/raster";

export interface Fill {
  picture: Raster;
  /** For each filled pixel, how much of the scan's fine detail came through, from 0 to 255. */
  kept: Raster;
}

/** A pixel that kept less of the scan than this was painted anew. */
export const PAINTED_ANEW = 0.35 * 255;

/** A pixel is as damaged as the worst of its four, so no flaw is averaged into a sound one. */
export function halve(photo: Raster, damage: Raster): [Raster, Raster] {
  const size = { width: Math.ceil(photo.width / 2), height: Math.ceil(photo.height / 2) };
  const [half, halfDamage] = [blankRaster(size, 3), blankRaster(size, 1)];
  const [pixels, levels] = [photo.data, damage.data];
  for (let y = 0, index = 0; y < size.height; y++) {
    const down = 2 * y + 1 < photo.height ? photo.width : 0;
    for (let x = 0; x < size.width; x++, index++) {
      const first = 2 * y * photo.width + 2 * x;
      const second = 2 * x + 1 < photo.width ? first + 1 : first;
      const third = first + down;
      const fourth = second + down;
      halfDamage.data[index] = Math.max(
        levels[first],
        levels[second],
        levels[third],
        levels[fourth],
      );
      for (let channel = 0; channel < 3; channel++) {
        const upper = pixels[first * 3 + channel] + pixels[second * 3 + channel];
        const lower = pixels[third * 3 + channel] + pixels[fourth * 3 + channel];
        half.data[index * 3 + channel] = (upper + lower + 2) >> 2;
      }
    }
  }
  return [half, halfDamage];
}

const nextNearest = (position: number, length: number) =>
  Math.min(Math.max((position >> 1) + (position % 2 ? 1 : -1), 0), length - 1);

/** The level at a quarter of a pixel from `at`, towards its neighbours `across` and `down`. */
function blend(levels: Uint8Array, at: number, across: number, down: number): number {
  return (
    (9 * levels[at] + 3 * (levels[at + across] + levels[at + down]) + levels[at + across + down]) /
    16
  );
}

/**
 * Sets one pixel from the fill of the half-size scan. Where that kept the scan's detail, as under a
 * veil, the finer detail is kept too.
 */
export function takeFromHalf(fill: Fill, index: number, halfScan: Raster, halfFill: Fill): void {
  const { data, width } = fill.picture;
  const x = index % width;
  const y = (index - x) / width;
  const nearest = (y >> 1) * halfScan.width + (x >> 1);
  const across = nextNearest(x, halfScan.width) - (x >> 1);
  const down = (nextNearest(y, halfScan.height) - (y >> 1)) * halfScan.width;

  const kept = blend(halfFill.kept.data, nearest, across, down);
  fill.kept.data[index] = kept;
  for (let channel = 0; channel < 3; channel++) {
    const at = nearest * 3 + channel;
    const detail = data[index * 3 + channel] - blend(halfScan.data, at, 3 * across, 3 * down);
    const level = blend(halfFill.picture.data, at, 3 * across, 3 * down) + (detail * kept) / 255;
    data[index * 3 + channel] = Math.min(255, Math.max(0, level + 0.5));
  }
}
