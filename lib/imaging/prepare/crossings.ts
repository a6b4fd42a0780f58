import { clamp } from "@/lib/domain/numbers";
import type { Point } from "@/lib/domain/prepare/geometry";
import { valueAt } from "./planes";
import { backgroundLikeness, type Scene } from "./scene";
import { whiten } from "./statistics";

/** In multiples of the background's grain. */
const VISIBLE_STEP = 3.2;
/** The background must begin within this many pixels, which leaves room for a print's shadow. */
const SHADOW = 8;
/** A photo that the scanner cut off has no edge to show there. */
const SUPPORT_AT_PICTURE_EDGE = 0.45;

/** What lies along a line that crosses the side, one entry for each pixel going outwards. */
export interface Crossing {
  strength: Float32Array;
  support: Float32Array;
}

export type CrossingReader = typeof readBoundary;

/** Finds even a faint step, provided that the background lies beyond it. */
export function readBoundary(scene: Scene, start: Point, out: Point, length: number): Crossing {
  const { colours, fineContrast, grain, width, height } = scene;
  const padded = length + SHADOW + 2;
  const profiles = colours.map(() => new Float32Array(padded));
  const likeness = new Float32Array(padded);
  const isInside = new Uint8Array(padded);
  for (let at = 0; at < padded; at++) {
    const x = start.x + (at - 1) * out.x;
    const y = start.y + (at - 1) * out.y;
    for (let channel = 0; channel < 3; channel++)
      profiles[channel][at] = valueAt(colours[channel], x, y);
    likeness[at] = backgroundLikeness(valueAt(fineContrast, x, y));
    isInside[at] = x > 0 && y > 0 && x < width && y < height ? 1 : 0;
  }

  const crossing = { strength: new Float32Array(length), support: new Float32Array(length) };
  const change = [0.5, 0.5, 0.5];
  for (let at = 0; at < length; at++) {
    if (isInside[at] && !isInside[at + 2] && likeness[at] < 0.5) {
      crossing.strength[at] = crossing.support[at] = SUPPORT_AT_PICTURE_EDGE;
      continue;
    }
    for (let channel = 0; channel < 3; channel++)
      change[channel] = profiles[channel][at + 2] - profiles[channel][at];
    const step = 1.3 * whiten(grain, change);
    let outside = 0;
    for (let gap = 3; gap <= SHADOW; gap++) {
      outside = Math.max(outside, Math.min(likeness[at + gap], likeness[at + gap + 1]));
    }
    // A print's rim beats the bolder edge of the picture inside its narrow border.
    const nearness = 0.7 + 0.3 * likeness[at + 4];
    // Strong steps count a little more, so that the line settles on the steepest point.
    crossing.strength[at] =
      outside * nearness * (step ** 2 / (step ** 2 + 16)) * (0.7 + 0.1 * Math.log1p(step));
    crossing.support[at] = outside * clamp(step - VISIBLE_STEP + 0.5, 0, 1);
  }
  return crossing;
}

/** Tells a print's crisp edge from the soft one of its shadow. It says nothing about support. */
export function readSharpness(scene: Scene, start: Point, out: Point, length: number): Crossing {
  const strength = Float32Array.from({ length }, (_, at) => {
    const [x, y] = [start.x + at * out.x, start.y + at * out.y];
    const change = scene.sharpColours.map((plane) => {
      const stepOver = (reach: number): number =>
        valueAt(plane, x + reach * out.x, y + reach * out.y) -
        valueAt(plane, x - reach * out.x, y - reach * out.y);
      // An even slope cancels out.
      return stepOver(0.7) - stepOver(2.1) / 3;
    });
    // Of two crisp edges, the outer one is the print's.
    return Math.sqrt(whiten(scene.grain, change)) * 0.9 ** (length - at);
  });
  return { strength, support: new Float32Array(length) };
}
