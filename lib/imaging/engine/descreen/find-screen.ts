import { longSideOf } from "@/lib/domain/size";
import { quantile } from "@/lib/imaging/pixels/measure";
import { lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import { PLAINEST_SHARE, Powers, type Wave } from "./powers";
import { hannWindow, sampleCorners } from "./samples";

/** In bins: the lowest frequency that counts. */
const LOWEST = 7;
/** Times the highest power around it. A harmonic of waves that are certain needs less. */
const PROMINENCE = { certain: 4, harmonic: 1.6 };
/** In levels. */
const FAINTEST = { certain: 0.5, harmonic: 0.15 };
/** JPEG's blocks make waves too, at sixteenths and never stronger than this. */
const STRONGEST_BLOCKS = 2;
const CELLS_EACH_WAY = 10;
const PERIODS_IN_CELL = 5;
/** In the plainest cells, a pattern's wave has at least this share of its usual amplitude. */
const LEAST_PRESENCE = 0.45;

function sampleSide(photo: Raster): number {
  const wanted = longSideOf(photo) > 3000 ? 512 : longSideOf(photo) > 1000 ? 256 : 128;
  return Math.min(wanted, 2 ** Math.floor(Math.log2(Math.min(photo.width, photo.height))));
}

/** Stripes, such as clapboard or a curtain, have waves in one direction only. */
function isLattice(waves: Wave[]): boolean {
  const angles = waves.map(({ across, down }) => Math.atan2(down, across));
  return angles.some((angle) => Math.abs(Math.sin(angle - angles[0])) > 0.5);
}

/** Distance from the nearest whole number. Frequencies that differ by one look the same. */
const offWhole = (cycles: number) => Math.abs(cycles - Math.round(cycles));

function isFromBlocks({ across, down, amplitude }: Wave): boolean {
  return (
    amplitude < STRONGEST_BLOCKS && Math.max(offWhole(16 * across), offWhole(16 * down)) < 0.06
  );
}

/** The wave's amplitude in the square of side `window.length` at that corner. */
function amplitudeIn(photo: Raster, wave: Wave, left: number, top: number, window: number[]) {
  let [cosines, sines, weights] = [0, 0, 0];
  for (let y = 0; y < window.length; y++) {
    for (let x = 0; x < window.length; x++) {
      const weight = window[x] * window[y];
      const level = lumaAt(photo.data, ((top + y) * photo.width + left + x) * 3) - 128;
      const phase = 2 * Math.PI * (wave.across * x + wave.down * y);
      cosines += weight * level * Math.cos(phase);
      sines += weight * level * Math.sin(phase);
      weights += weight;
    }
  }
  return (2 * Math.hypot(cosines, sines)) / weights;
}

/** A facade can fill every large sample of a small photo, but not the small cells of its sky. */
function isEverywhere(photo: Raster, wave: Wave): boolean {
  const side = Math.max(24, Math.round(PERIODS_IN_CELL / Math.hypot(wave.across, wave.down)));
  const window = hannWindow(side);
  const amplitudes = Float32Array.from(
    sampleCorners(photo, side, CELLS_EACH_WAY),
    ({ left, top }) => amplitudeIn(photo, wave, left, top, window),
  );
  return quantile(amplitudes.sort(), PLAINEST_SHARE) > LEAST_PRESENCE * wave.amplitude;
}

function isSumOfTwo(wave: Wave, others: Wave[], tolerance: number): boolean {
  const both = others.flatMap((other) => [other, { across: -other.across, down: -other.down }]);
  return both.some((first) =>
    both.some((second) => {
      const across = offWhole(first.across + second.across - wave.across);
      return Math.hypot(across, offWhole(first.down + second.down - wave.down)) < tolerance;
    }),
  );
}

function* peaksOf(powers: Powers): Generator<{ wave: Wave; prominence: number }> {
  const half = powers.side / 2;
  // The other half of the spectrum mirrors this one.
  for (let y = 0; y <= half; y++) {
    for (let x = y === 0 ? 1 : 1 - half; x <= half; x++) {
      if (!powers.reaches(x, y, FAINTEST.harmonic ** 2) || Math.hypot(x, y) < LOWEST) continue;
      const prominence = powers.prominence(x, y);
      if (prominence > PROMINENCE.harmonic) yield { wave: powers.waveAt(x, y), prominence };
    }
  }
}

/** The waves of a paper texture or a halftone screen; none when the photo has neither. */
export function findScreen(photo: Raster): Wave[] {
  const side = sampleSide(photo);
  if (side < 8 * LOWEST) return [];
  const peaks = [...peaksOf(new Powers(photo, side))];
  const certain = peaks
    .filter(
      ({ wave, prominence }) =>
        prominence > PROMINENCE.certain && wave.amplitude > FAINTEST.certain,
    )
    .map(({ wave }) => wave)
    .filter((wave) => !isFromBlocks(wave) && isEverywhere(photo, wave));
  if (!isLattice(certain)) return [];
  const belongs = (wave: Wave) => certain.includes(wave) || isSumOfTwo(wave, certain, 1 / side);
  return peaks.map(({ wave }) => wave).filter(belongs);
}
