import { quantile } from "@/lib/imaging/pixels/measure";
import { lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import { hannWindow, sampleCorners } from "./samples";
import { Spectrum } from "./spectrum";

/** One of the waves that a regular pattern is made of. Frequencies are in cycles a pixel. */
export interface Wave {
  across: number;
  down: number;
  /** In levels. */
  amplitude: number;
  /** How far around its frequency it outweighs the picture, since it swells and fades with tone. */
  spread: number;
}

const SAMPLES_EACH_WAY = 4;
/** A pattern covers the whole print. A brick wall or a checked shirt misses this share of it. */
export const PLAINEST_SHARE = 0.3;
/** In bins: the ring that a peak must stand above. */
const RING = 4;
/** A weak wave has weak sidebands, so anything far from it is the picture. In cycles a pixel. */
const WIDEST_SPREAD = { least: 0.014, perLevel: 0.006 };

/** The power in each bin, for each of several squares of the photo. */
function samplePowers(photo: Raster, spectrum: Spectrum): Float32Array[] {
  const { side, values } = spectrum;
  const hann = hannWindow(side);
  return sampleCorners(photo, side, SAMPLES_EACH_WAY).map(({ left, top }) => {
    values.fill(0);
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const level = lumaAt(photo.data, ((top + y) * photo.width + left + x) * 3);
        values[2 * (y * side + x)] = (level - 128) * hann[x] * hann[y];
      }
    }
    spectrum.transform("transform");
    const powers = new Float32Array(side * side);
    // Scaled so that a wave's peak is the square of its amplitude.
    for (let bin = 0; bin < powers.length; bin++)
      powers[bin] = (values[2 * bin] ** 2 + values[2 * bin + 1] ** 2) * (8 / side ** 2) ** 2;
    return powers;
  });
}

/** A photo's spectrum, in bins of one cycle across a sample. */
export class Powers {
  /** What nearly every part of the photo has, and the mean of them all. */
  private readonly everywhere: Float32Array;
  private readonly mean: Float32Array;

  constructor(
    photo: Raster,
    readonly side: number,
  ) {
    const samples = samplePowers(photo, new Spectrum(side));
    [this.everywhere, this.mean] = [new Float32Array(side * side), new Float32Array(side * side)];
    const inBin = new Float32Array(samples.length);
    for (let bin = 0; bin < side * side; bin++) {
      for (let at = 0; at < samples.length; at++) {
        inBin[at] = samples[at][bin];
        this.mean[bin] += inBin[at] / samples.length;
      }
      this.everywhere[bin] = quantile(inBin.sort(), PLAINEST_SHARE);
    }
  }

  at(x: number, y: number, plane = this.everywhere): number {
    const last = this.side - 1;
    return plane[(y & last) * this.side + (x & last)];
  }

  private ring(x: number, y: number, radius: number, plane: Float32Array): Float32Array {
    const count = Math.ceil(7 * radius);
    return Float32Array.from({ length: count }, (_, at) => {
      const angle = (2 * Math.PI * at) / count;
      const [across, down] = [radius * Math.cos(angle), radius * Math.sin(angle)];
      return this.at(Math.round(x + across), Math.round(y + down), plane);
    }).sort();
  }

  prominence(x: number, y: number): number {
    const power = this.at(x, y);
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++)
        if (this.at(x + across, y + down) > power) return 0;
    }
    return power / (quantile(this.ring(x, y, RING, this.everywhere), 1) + 1e-9);
  }

  waveAt(x: number, y: number): Wave {
    const offCentre = (before: number, after: number) => {
      const [low, peak, high] = [before, this.at(x, y), after].map((power) =>
        Math.log(power + 1e-9),
      );
      return (high - low) / (2 * (2 * peak - low - high) + 1e-9);
    };
    const frequency = Math.hypot(x, y);
    const picture = quantile(this.ring(0, 0, frequency, this.mean), 0.4);
    const amplitude = Math.sqrt(this.at(x, y));
    const widest = (WIDEST_SPREAD.least + WIDEST_SPREAD.perLevel * amplitude) * this.side;
    let spread = 2;
    while (
      spread + 1 < Math.min(frequency / 2, widest) &&
      quantile(this.ring(x, y, spread, this.mean), 0.6) > 2 * picture
    )
      spread++;
    return {
      across: (x + offCentre(this.at(x - 1, y), this.at(x + 1, y))) / this.side,
      down: (y + offCentre(this.at(x, y - 1), this.at(x, y + 1))) / this.side,
      amplitude,
      spread: spread / this.side,
    };
  }
}
