import { colourBeyondToning } from "@/lib/imaging/engine/colour/tint";
import { fieldOf, localMean } from "@/lib/imaging/pixels/fields";
import { MARKED } from "@/lib/imaging/pixels/masks";
import { clamped, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";

/** Below this variance, in squared levels, a picture has too little contrast or colour to measure. */
const FLAT = 4;

/** The least-squares line that predicts y from x. `flatSlope` stands where x hardly varies. */
function fitLine(xs: number[], ys: number[], flatSlope: number): (x: number) => number {
  const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
  const [meanX, meanY] = [mean(xs), mean(ys)];
  const variance = mean(xs.map((x) => (x - meanX) ** 2));
  const covariance = mean(xs.map((x, at) => (x - meanX) * (ys[at] - meanY)));
  const slope = variance < FLAT ? flatSlope : covariance / variance;
  return (x) => meanY + slope * (x - meanX);
}

/**
 * Each of our channels is predicted from their brightness, and what that misses from their colour.
 * So colour that a model added to a sepia photo is dropped, while a colour photo keeps it.
 */
function matchOverall(theirs: Raster, ours: Raster, sound: number[]): void {
  const lumas = sound.map((index) => lumaAt(theirs.data, index * 3));
  const models = [0, 1, 2].map((channel) => {
    const wanted = sound.map((index) => ours.data[index * 3 + channel]);
    const fromLuma = fitLine(lumas, wanted, 1);
    const tints = sound.map((index, at) => theirs.data[index * 3 + channel] - lumas[at]);
    const usualTint = fitLine(lumas, tints, 0);
    const fromTint = fitLine(
      tints.map((tint, at) => tint - usualTint(lumas[at])),
      wanted.map((level, at) => level - fromLuma(lumas[at])),
      0,
    );
    return (level: number, luma: number) =>
      fromLuma(luma) + fromTint(level - luma - usualTint(luma));
  });

  const output = clamped(theirs);
  for (let at = 0; at < output.length; at += 3) {
    const luma = lumaAt(theirs.data, at);
    for (let channel = 0; channel < 3; channel++)
      output[at + channel] = models[channel](output[at + channel], luma);
  }
}

/** Fading and relighting are uneven, so each part also takes on the difference in the sound pixels near it. */
function matchLocally(theirs: Raster, ours: Raster, ignored: Raster, reach: number): void {
  const weights = fieldOf(ours, (index) => (ignored.data[index] ? 0 : 1));
  const output = clamped(theirs);
  for (let channel = 0; channel < 3; channel++) {
    const gaps = fieldOf(
      ours,
      (index) => ours.data[index * 3 + channel] - theirs.data[index * 3 + channel],
    );
    localMean(gaps, weights, reach).values.forEach(
      (gap, index) => (output[index * 3 + channel] += gap),
    );
  }
}

/** In levels of colour that the tones do not explain. */
const MONOCHROME = 6;
const SAMPLES = 20_000;

/** Gives their picture our tones, in place, judging only by what lies outside `ignored`. */
export function matchTone(theirs: Raster, ours: Raster, ignored: Raster, reach: number): void {
  const sound = [];
  const step = Math.max(1, ignored.data.length / SAMPLES);
  for (let place = 0; place < ignored.data.length; place += step) {
    if (ignored.data[Math.floor(place)] !== MARKED) sound.push(Math.floor(place));
  }
  if (sound.length === 0) return;
  // What little of their colour seems to fit a monochrome print does so by chance.
  if (colourBeyondToning(ours) < MONOCHROME)
    for (let at = 0; at < theirs.data.length; at += 3)
      theirs.data.fill(lumaAt(theirs.data, at), at, at + 3);
  matchOverall(theirs, ours, sound);
  matchLocally(theirs, ours, ignored, reach);
}
