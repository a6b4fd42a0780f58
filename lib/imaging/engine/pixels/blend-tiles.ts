import type { Raster } from "./raster";
import type { Tile } from "./tiles";

/** Along one side of a window. Each tile fades out over twice its margin, as the next fades in. */
function weightsAlong(length: number, marginBefore: number, marginAfter: number): Float32Array {
  const fade = (distance: number, margin: number) =>
    margin === 0 ? 1 : Math.min(1, distance / (2 * margin));
  return Float32Array.from(
    { length },
    (_, at) => fade(at + 0.5, marginBefore) * fade(length - at - 0.5, marginAfter),
  );
}

/**
 * Adds a tile's share to a plane that began blank, for a model whose answers depend on the whole
 * window and so disagree where tiles meet. The plane's sides must be multiples of the stride.
 */
export function blendIn(plane: Raster, answer: Raster, { core, window }: Tile): void {
  const [left, top] = [core.left - window.left, core.top - window.top];
  const across = weightsAlong(window.width, left, window.width - core.width - left);
  const down = weightsAlong(window.height, top, window.height - core.height - top);
  const sums = new Uint8ClampedArray(plane.data.buffer, plane.data.byteOffset, plane.data.length);
  for (let y = 0; y < window.height; y++) {
    const row = (window.top + y) * plane.width + window.left;
    for (let x = 0; x < window.width; x++) {
      sums[row + x] += answer.data[y * window.width + x] * across[x] * down[y];
    }
  }
}
