import type { Picture, Plane } from "../pixels";

/** Patches are squares that reach this far from their centre. */
const REACH = 3;
/** How far to look at each size. A mend should be made of its surroundings, not of another face. */
const SEARCH_RADII = [24, 12, 6, 3, 1];
/** A sound pixel says more about what belongs there than one that is itself a guess. */
const SOUND_WEIGHT = 3;
const NONE = -1;

/** A repeatable number from -1 to 1, so that the same strokes always give the same pixels. */
function scatter(seed: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) / 2 ** 31;
}

/**
 * For each pixel of a hole, the sound patch that looks most like the patch around it, found by
 * PatchMatch. Nothing is copied from where `holes` is not 0.
 */
export class PatchField {
  /** By pixel: the centre of its patch, or NONE. */
  private readonly sources: Int32Array;
  private readonly isUsable: Uint8Array;
  private draws = 0;

  constructor(
    private readonly picture: Picture,
    private readonly holes: Plane,
  ) {
    const { width, height, data } = holes;
    this.sources = new Int32Array(data.length).fill(NONE);
    this.isUsable = new Uint8Array(data.length);
    for (let y = REACH; y < height - REACH; y++)
      this.isUsable.fill(1, y * width + REACH, (y + 1) * width - REACH);
    for (let index = 0; index < data.length; index++) {
      if (data[index] === 0) continue;
      for (let row = index - REACH * width; row <= index + REACH * width; row += width)
        this.isUsable.fill(0, Math.max(0, row - REACH), Math.max(0, row + REACH + 1));
    }
  }

  /** Starts from the matches of the half-size picture. */
  inherit(half: PatchField, targets: number[]): void {
    const [width, halfWidth] = [this.picture.width, half.picture.width];
    for (const target of targets) {
      const [x, y] = [target % width, Math.floor(target / width)];
      const match = half.sources[(y >> 1) * halfWidth + (x >> 1)];
      const source =
        (2 * Math.floor(match / halfWidth) + (y % 2)) * width + 2 * (match % halfWidth) + (x % 2);
      if (match !== NONE && this.isUsable[source]) this.sources[target] = source;
    }
  }

  /** Each pixel tries its neighbours' matches, then a few places at random. */
  improve(
    targets: number[],
    { isBackwards, isWide }: Record<"isBackwards" | "isWide", boolean>,
  ): void {
    const { width } = this.picture;
    const steps = isBackwards ? [1, width] : [-1, -width];
    const radii = isWide ? SEARCH_RADII : SEARCH_RADII.slice(-1);
    for (const target of isBackwards ? targets.toReversed() : targets) {
      let best = this.sources[target];
      let least = best === NONE ? Infinity : this.distance(target, best, Infinity);
      const attempt = (source: number): void => {
        if (source === best || !this.isUsable[source]) return;
        const distance = this.distance(target, source, least);
        if (distance >= least) return;
        best = source;
        least = distance;
      };
      for (const step of steps) {
        if (this.sources[target + step] > NONE) attempt(this.sources[target + step] - step);
      }
      for (const radius of best === NONE ? SEARCH_RADII : radii) {
        const across = Math.round(scatter(++this.draws) * radius);
        const down = Math.round(scatter(++this.draws) * radius);
        attempt(
          (best === NONE || radius === SEARCH_RADII[0] ? target : best) + down * width + across,
        );
      }
      this.sources[target] = best;
    }
  }

  /** Gives each pixel the mean of what the patches centred within `reach` of it propose. */
  repaint(targets: number[], reach: number): void {
    const { data, width } = this.picture;
    for (const target of targets) {
      let [red, green, blue, votes] = [0, 0, 0, 0];
      for (let down = -reach; down <= reach; down++) {
        for (let step = down * width - reach; step <= down * width + reach; step++) {
          if (!(this.sources[target + step] > NONE)) continue;
          const at = (this.sources[target + step] - step) * 3;
          red += data[at];
          green += data[at + 1];
          blue += data[at + 2];
          votes++;
        }
      }
      if (votes === 0) continue;
      data[target * 3] = red / votes + 0.5;
      data[target * 3 + 1] = green / votes + 0.5;
      data[target * 3 + 2] = blue / votes + 0.5;
    }
  }

  /** The squared difference of two patches, on a chequer of their pixels. Stops at `limit`. */
  private distance(target: number, source: number, limit: number): number {
    const { data, width, height } = this.picture;
    const [x, y] = [target % width, Math.floor(target / width)];
    const [left, right] = [Math.max(-REACH, -x), Math.min(REACH, width - 1 - x)];
    const bottom = Math.min(REACH, height - 1 - y);
    let total = 0;
    for (let down = Math.max(-REACH, -y); down <= bottom && total < limit; down++) {
      for (let across = left + ((down + left) & 1); across <= right; across += 2) {
        const step = down * width + across;
        const ours = (target + step) * 3;
        const theirs = (source + step) * 3;
        const red = data[ours] - data[theirs];
        const green = data[ours + 1] - data[theirs + 1];
        const blue = data[ours + 2] - data[theirs + 2];
        const weight = this.holes.data[target + step] === 0 ? SOUND_WEIGHT : 1;
        total += weight * (red * red + green * green + blue * blue);
      }
    }
    return total;
  }
}
