import { clamp, ramp, sum } from "@/lib/domain/numbers";
import { medianOf, quantile, samplePixels } from "@/lib/imaging/pixels/measure";
import { copyRaster, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import { applyCorrection, type Correction, NO_MIX } from "./correction";

/** The share of each channel that may clip at its dense end, which is mostly dust. */
const CLIPPED = 0.004;
/** The share of a negative that is taken for bare film. */
const THINNEST = 0.01;
const [BLACK, WHITE] = [6, 249];
/** Film's density follows the logarithm of light, and an app's negative is merely flipped. This lies between. */
const DENSITY_POWER = 0.4;
/** A usual photo's mean tone, from black at 0 to white at 1. */
const USUAL_TONE = 0.45;
/** How far the mean goes towards that, and each channel's towards the others'. A scene keeps the rest. */
const [EXPOSING, BALANCING] = [0.5, 0.4];

/** Red over green. No stain or lamp makes black-and-white film this orange. */
const ORANGE_MASK = 1.3;
/** How much blue rises with green on film that is seen faithfully, at least. */
const LEAST_BLUE_SLOPE = 0.7;

export interface Inversion extends Correction {
  /** How much green goes into blue first. Older plans have none. */
  greenInBlue?: number;
}

const levelsOf = (picture: Raster, channel: number): number[] =>
  samplePixels(picture).map((index) => picture.data[3 * index + channel]);

function restoreBlue({ data }: Raster, greenInBlue: number): void {
  for (let at = 0; at < data.length; at += 3)
    data[at + 2] = Math.round((data[at + 2] + greenInBlue * data[at + 1]) / (1 + greenInBlue));
}

export function applyInversion(pixels: Raster, inversion: Inversion): void {
  if (inversion.greenInBlue) restoreBlue(pixels, inversion.greenInBlue);
  applyCorrection(pixels, inversion);
}

/** A camera deepens the orange mask by taking green out of blue, until blue shows hardly any picture. */
function greenLostFromBlue(negative: Raster): number {
  const [greens, blues] = [1, 2].map((channel) => levelsOf(negative, channel));
  const meanGreen = sum(greens) / greens.length;
  const withGreen = (levels: number[]) =>
    sum(levels.map((level, at) => level * (greens[at] - meanGreen)));
  return clamp(LEAST_BLUE_SLOPE - withGreen(blues) / Math.max(1, withGreen(greens)), 0, 1);
}

export function hasOrangeMask(negative: Raster): boolean {
  const [red, green] = [0, 1].map((channel) => sum(levelsOf(negative, channel)));
  return red > ORANGE_MASK * green;
}

/** From the bare film at 0 to the channel's densest level at 1, with the logarithm of its mean. */
function stretched(levels: number[], bare: number) {
  const dense = quantile(Uint8Array.from(levels).sort(), CLIPPED);
  const [from, to] = [Math.min(dense, bare - 1), bare].map((level) => (level + 1) ** DENSITY_POWER);
  const tones = Array.from(
    { length: 256 },
    (_, level) => 1 - ramp((level + 1) ** DENSITY_POWER, from, to),
  );
  const mean = sum(levels.map((level) => tones[level])) / levels.length;
  return { tones, logMean: Math.log(clamp(mean, 0.1, 0.9)) };
}

/**
 * Each channel runs from its densest level, which becomes white, to the bare film, which becomes
 * black. That removes the orange mask. A camera or scanner bends each channel differently between
 * those ends, so the mid-tones are balanced too. What cast is left is then judged as on any print.
 */
export function planInversion(scanned: Raster): Inversion {
  const [negative, greenInBlue] = [copyRaster(scanned), greenLostFromBlue(scanned)];
  restoreBlue(negative, greenInBlue);
  const { data } = negative;
  const samples = samplePixels(negative).sort((a, b) => lumaAt(data, 3 * b) - lumaAt(data, 3 * a));
  // A vivid colour can pass more of one channel than bare film does, so the three are read together.
  const bareCount = Math.ceil(THINNEST * samples.length);
  const channels = [0, 1, 2].map((channel) => {
    const levels = samples.map((index) => data[3 * index + channel]);
    return stretched(levels, medianOf(levels.slice(0, bareCount)));
  });
  const common = sum(channels.map(({ logMean }) => logMean)) / channels.length;
  const exposure = (Math.log(USUAL_TONE) / common) ** EXPOSING;
  const curves = channels.flatMap(({ tones, logMean }) => {
    const gamma = exposure * (1 + BALANCING * (common / logMean - 1));
    return tones.map((tone) => BLACK + (WHITE - BLACK) * tone ** gamma);
  });
  return { curves, mix: NO_MIX, greenInBlue };
}
