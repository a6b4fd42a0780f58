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
  const corners = sampleCorners(photo, side, SAMPLES_EACH_WAY);
  const samples = corners.map(() => new Float32Array(side * side));
  // Squares hold real numbers, so one transform carries two.
  for (let first = 0; first < corners.length; first += 2) {
    for (const [part, { left, top }] of corners.slice(first, first + 2).entries()) {
      for (let y = 0; y < side; y++) {
        for (let x = 0; x < side; x++) {
          const level = lumaAt(photo.data, ((top + y) * photo.width + left + x) * 3);
          values[2 * (y * side + x) + part] = (level - 128) * hann[x] * hann[y];
        }
      }
    }
    spectrum.transform("transform");
    partPowers(spectrum, samples[first], samples[first + 1]);
  }
  return samples;
}

/** Parts the spectra of two real squares, scaled so that a wave's peak is the square of its amplitude. */
function partPowers({ side, values }: Spectrum, first: Float32Array, second: Float32Array): void {
  const scale = (4 / side ** 2) ** 2;
  for (let y = 0, bin = 0; y < side; y++) {
    for (let x = 0; x < side; x++, bin++) {
      const opposite = 2 * ((-y & (side - 1)) * side + (-x & (side - 1)));
      const real = values[2 * bin];
      const imaginary = values[2 * bin + 1];
      first[bin] =
        scale * ((real + values[opposite]) ** 2 + (imaginary - values[opposite + 1]) ** 2);
      second[bin] =
        scale * ((real - values[opposite]) ** 2 + (imaginary + values[opposite + 1]) ** 2);
    }
  }
}

/** A photo's spectrum, in bins of one cycle across a sample. */
export class Powers {
  private readonly samples: Float32Array[];
  private readonly mean: Float32Array;
  /** Filled as it is asked for. */
  private readonly everywhere: Float32Array;

  constructor(
    photo: Raster,
    readonly side: number,
  ) {
    this.samples = samplePowers(photo, new Spectrum(side));
    const mean = new Float32Array(side * side);
    [this.mean, this.everywhere] = [mean, new Float32Array(side * side)];
    for (const sample of this.samples) {
      for (let bin = 0; bin < mean.length; bin++) mean[bin] += sample[bin] / SAMPLES_EACH_WAY ** 2;
    }
  }

  private binOf(x: number, y: number): number {
    return (y & (this.side - 1)) * this.side + (x & (this.side - 1));
  }

  private readonly meanAt = (x: number, y: number): number => this.mean[this.binOf(x, y)];

  /** What nearly every part of the photo has. */
  readonly at = (x: number, y: number): number => {
    const bin = this.binOf(x, y);
    this.everywhere[bin] ||= quantile(
      new Float32Array(this.samples.map((sample) => sample[bin])).sort(),
      PLAINEST_SHARE,
    );
    return this.everywhere[bin];
  };

  /** The mean rules out most bins, at a small part of the cost. */
  reaches(x: number, y: number, power: number): boolean {
    return this.meanAt(x, y) >= (1 - PLAINEST_SHARE) * power && this.at(x, y) >= power;
  }

  private ring(x: number, y: number, radius: number, powerAt: Powers["at"]): Float32Array {
    const count = Math.ceil(7 * radius);
    return Float32Array.from({ length: count }, (_, at) => {
      const angle = (2 * Math.PI * at) / count;
      const [across, down] = [radius * Math.cos(angle), radius * Math.sin(angle)];
      return powerAt(Math.round(x + across), Math.round(y + down));
    }).sort();
  }

  prominence(x: number, y: number): number {
    const power = this.at(x, y);
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++)
        if (this.at(x + across, y + down) > power) return 0;
    }
    return power / (quantile(this.ring(x, y, RING, this.at), 1) + 1e-9);
  }

  waveAt(x: number, y: number): Wave {
    const offCentre = (before: number, after: number) => {
      const [low, peak, high] = [before, this.at(x, y), after].map((power) =>
        Math.log(power + 1e-9),
      );
      return (high - low) / (2 * (2 * peak - low - high) + 1e-9);
    };
    const frequency = Math.hypot(x, y);
    const picture = quantile(this.ring(0, 0, frequency, this.meanAt), 0.4);
    const amplitude = Math.sqrt(this.at(x, y));
    const widest = (WIDEST_SPREAD.least + WIDEST_SPREAD.perLevel * amplitude) * this.side;
    let spread = 2;
    while (
      spread + 1 < Math.min(frequency / 2, widest) &&
      quantile(this.ring(x, y, spread, this.meanAt), 0.6) > 2 * picture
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
