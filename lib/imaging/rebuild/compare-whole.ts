// The canvas beside the print, away from faces: where each place went, and what has no source.
import { ramp } from "@/lib/domain/numbers";
import type { Point } from "@/lib/domain/prepare/geometry";
import { withLongSide } from "@/lib/domain/size";
import { type Face, facesOn } from "@/lib/imaging/engine/faces/face";
import { chained, inverseOf, moved, rescaling } from "@/lib/imaging/pixels/affine";
import {
  agreementOf,
  bandOf,
  blurred,
  seenThrough,
  strengthOf,
} from "@/lib/imaging/pixels/field-filters";
import { type Field, fieldOf, valueAt } from "@/lib/imaging/pixels/fields";
import { maskWhere } from "@/lib/imaging/pixels/masks";
import { quantile } from "@/lib/imaging/pixels/measure";
import { pixelsInside, widened } from "@/lib/imaging/pixels/outlines";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { flowed, refinedFlow, stillFlow } from "./flow";
import type { Pairing } from "./put-faces-back";
import type { Relighting } from "./skin-tone";

const SIDE = 288;
/** All in pixels at that size. */
const GRAINS = [3];
const DETAIL = { finest: 0.8, coarsest: 3, window: 3.5 };
/** In levels. Weaker detail is a plain backdrop's grain. */
const PLAIN = { from: 2, to: 5 };
/** Generated detail that agrees less than this with the print's has no source there. */
const AGREEING = { from: 0.2, to: 0.5 };
/** A place is lost where the print is less sound than this all around it. */
const LOST = 0.3;

export interface Comparison {
  /** A small mask of the canvas: things that the print lacks, and what it has lost or never showed. */
  invented: Raster;
  relit: Relighting;
  /** Where a point of the print is drawn on the canvas. */
  onCanvas(point: Point): Point;
}

/** A straight line through the dark and the light tones of the places that count. */
function relightingOf(printed: Field, generated: Field, counts: Field): Relighting {
  const [before, after] = [printed, generated].map(({ values }) => {
    const levels = values.filter((_, at) => counts.values[at] > LOST).sort();
    return { dark: quantile(levels, 0.05), light: quantile(levels, 0.95) };
  });
  return (level) =>
    after.dark + (after.light - after.dark) * ramp(level, before.dark, before.light + 1);
}

export function compareWhole(pairing: Pairing, faces: Face[]): Comparison {
  const { canvas, print } = pairing;
  const size = withLongSide(canvas, SIDE);
  const toCanvas = rescaling(size, canvas);
  const toPrint = chained(toCanvas, pairing.toPrint);
  const generated = seenThrough(pairing.generated, toCanvas, size);
  const placed = seenThrough(pairing.printed, toPrint, size);
  const soundThere = seenThrough(pairing.sound, toPrint, size).values;
  const sound = fieldOf(size, (at) => {
    const { x, y } = moved({ x: at % size.width, y: Math.floor(at / size.width) }, toPrint);
    return x < 0 || y < 0 || x >= print.width || y >= print.height ? 0 : soundThere[at];
  });
  const flow = refinedFlow(
    stillFlow(size),
    { fixed: generated, moving: placed, weights: sound },
    GRAINS,
  );
  const printed = flowed(placed, flow);

  const [theirs, ours] = [generated, printed].map((each) =>
    bandOf(each, DETAIL.finest, DETAIL.coarsest),
  );
  const strength = strengthOf(theirs, DETAIL.window).values;
  const agreement = agreementOf(theirs, ours, DETAIL.window).values;
  const isNew = fieldOf(
    size,
    (at) =>
      ramp(strength[at], PLAIN.from, PLAIN.to) *
      (1 - ramp(agreement[at], AGREEING.from, AGREEING.to)),
  );
  const newness = blurred(isNew, DETAIL.coarsest / 2).values;
  const surviving = blurred(sound, DETAIL.window).values;
  const invented = maskWhere(size, (at) => newness[at] > 0.5 || surviving[at] < LOST);

  for (const { landmarks, eyeGap } of facesOn(size, faces, canvas))
    for (const index of pixelsInside(widened(landmarks.oval, eyeGap), size))
      sound.values[index] = 0;
  const fromPrint = inverseOf(toPrint);
  return {
    invented,
    relit: relightingOf(printed, generated, sound),
    onCanvas(point) {
      const { x, y } = moved(point, fromPrint);
      return moved(
        { x: x - valueAt(flow.across, x, y), y: y - valueAt(flow.down, x, y) },
        toCanvas,
      );
    },
  };
}
