import { longSideOf, type Size } from "@/lib/domain/size";
import { clamp, sum } from "@/lib/domain/numbers";
import { clamped, blankRaster, type Raster } from "@/lib/imaging/pixels/raster";
import type { Wave } from "./powers";
import { Spectrum } from "./spectrum";

const LONGEST_REPEAT = 48;
/** In cycles a pixel. Reducing a picture wipes out any finer wave. */
const FINEST_SURVIVING = 0.65;

/** For each bin, the share that is kept: nothing at a wave's frequency, and all far from it. */
function notches(spectrum: Spectrum, waves: Wave[]): Float32Array {
  const { side } = spectrum;
  const gains = new Float32Array(side * side).fill(1);
  for (const { across, down, spread } of waves) {
    const radius = spread * side;
    const reach = Math.min(Math.ceil(3 * radius), side / 2 - 1);
    for (const sign of [-1, 1]) {
      const [middleX, middleY] = [sign * across * side, sign * down * side];
      for (let y = Math.round(middleY) - reach; y <= middleY + reach; y++) {
        for (let x = Math.round(middleX) - reach; x <= middleX + reach; x++) {
          const distance = Math.hypot(x - middleX, y - middleY) / radius;
          gains[(y & (side - 1)) * side + (x & (side - 1))] *= 1 - Math.exp(-0.7 * distance ** 3);
        }
      }
    }
  }
  return gains;
}

/** The whole number of pixels, along and aside, after which the pattern best repeats. */
function repeatOf(waves: Wave[], along: "across" | "down"): [number, number] {
  const aside = along === "across" ? "down" : "across";
  const energy = sum(waves.map(({ amplitude }) => amplitude ** 2));
  let [best, bestFit]: [[number, number], number] = [[1, 0], -Infinity];
  for (let length = 3; length <= LONGEST_REPEAT; length++) {
    for (let drift = -length >> 1; drift <= length >> 1; drift++) {
      const inStep = waves.map(
        (wave) =>
          wave.amplitude ** 2 *
          Math.cos(2 * Math.PI * (wave[along] * length + wave[aside] * drift)),
      );
      const fit = sum(inStep) / energy - 0.01 * Math.hypot(length, drift);
      if (fit > bestFit) [best, bestFit] = [[length, drift], fit];
    }
  }
  return best;
}

/** Finds a pixel for any place. Beyond the edges the pattern goes on in step, or it would stay there. */
function continuing({ width, height }: Raster, waves: Wave[]): (x: number, y: number) => number {
  const [[right, rightDrift], [down, downDrift]] = [
    repeatOf(waves, "across"),
    repeatOf(waves, "down"),
  ];
  const stepsInto = (position: number, length: number, step: number) =>
    position < 0
      ? Math.ceil(-position / step)
      : Math.min(0, Math.floor((length - 1 - position) / step));
  return (x, y) => {
    const sideways = stepsInto(x, width, right);
    const upright = stepsInto(y + sideways * rightDrift, height, down);
    const column = clamp(x + sideways * right + upright * downDrift, 0, width - 1);
    return clamp(y + sideways * rightDrift + upright * down, 0, height - 1) * width + column;
  };
}

function onReduction(waves: Wave[], times: number): Wave[] {
  return waves
    .map(({ across, down, spread, amplitude }) => ({
      across: across * times,
      down: down * times,
      spread: spread * times,
      amplitude,
    }))
    .filter(({ across, down }) => Math.max(Math.abs(across), Math.abs(down)) < FINEST_SURVIVING);
}

/** A copy of the photo without these waves, which may have been found at a larger size. */
export function removeScreen(photo: Raster, screen: Wave[], foundAt: Size = photo): Raster {
  const waves = onReduction(screen, foundAt.width / photo.width);
  if (waves.length === 0) return photo;
  const spectrum = new Spectrum(longSideOf(photo) > 3000 ? 1024 : 512);
  const { side, values } = spectrum;
  const margin = side / 8;
  const [gains, pixelFor] = [notches(spectrum, waves), continuing(photo, waves)];
  const cleaned = blankRaster(photo, 3);
  const levels = clamped(cleaned);

  // The filter is real, so one transform carries two channels.
  function filterTile(left: number, top: number, first: number, second: number): void {
    for (let y = 0, at = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const from = pixelFor(left - margin + x, top - margin + y) * 3;
        values[at++] = photo.data[from + first];
        values[at++] = photo.data[from + second];
      }
    }
    spectrum.transform("transform");
    for (let at = 0; at < values.length; at++) values[at] *= gains[at >> 1];
    spectrum.transform("inverseTransform");
    for (let y = top; y < Math.min(top + side - 2 * margin, photo.height); y++) {
      for (let x = left; x < Math.min(left + side - 2 * margin, photo.width); x++) {
        const at = 2 * ((y - top + margin) * side + x - left + margin);
        levels[(y * photo.width + x) * 3 + first] = values[at];
        levels[(y * photo.width + x) * 3 + second] = values[at + 1];
      }
    }
  }

  for (let top = 0; top < photo.height; top += side - 2 * margin) {
    for (let left = 0; left < photo.width; left += side - 2 * margin) {
      filterTile(left, top, 0, 2);
      filterTile(left, top, 1, 1);
    }
  }
  return cleaned;
}
