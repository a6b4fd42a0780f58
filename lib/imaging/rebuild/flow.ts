import type { Size } from "@/lib/domain/size";
import { bandOf, blurred, evenedOut, productOf } from "@/lib/imaging/pixels/field-filters";
import { type Field, fieldOf, valueAt } from "@/lib/imaging/pixels/fields";

/** For each pixel, how far away it is taken from. */
export interface Flow {
  across: Field;
  down: Field;
}

/** A squared slope. It holds a step back where the picture has little to go by. */
const STIFFNESS = 0.02;

/** In grains: how far each place looks for its step. */
const WINDOW = 2.4;
const STEPS_PER_GRAIN = 2;
/** In levels. */
const FAINT_DETAIL = 2;

interface Pictures {
  fixed: Field;
  moving: Field;
  /** From 0 to 1, on `fixed`: how much each place has to say. */
  weights: Field;
}

export function stillFlow(size: Size): Flow {
  return { across: fieldOf(size, () => 0), down: fieldOf(size, () => 0) };
}

export function flowed(field: Field, { across, down }: Flow): Field {
  const { width, height } = field;
  const values = new Float32Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++)
      values[at] = valueAt(field, x + across.values[at], y + down.values[at]);
  }
  return { width, height, values };
}

/**
 * One step of Lucas and Kanade's method, towards the flow that lays `moving` on `fixed`. Both hold
 * evened detail of about `grain` pixels.
 */
function stepped(flow: Flow, { fixed, moving, weights }: Pictures, grain: number): Flow {
  const window = WINDOW * grain;
  const laid = flowed(moving, flow).values;
  const mean = fixed.values.map((value, at) => (value + laid[at]) / 2);
  const slope = (step: number) =>
    fieldOf(fixed, (at) => (grain * (mean[at + step] - mean[at - step])) / 2 || 0);
  const [x, y] = [slope(1), slope(fixed.width)];
  const gap = fieldOf(fixed, (at) => fixed.values[at] - laid[at]);
  // Where the two differ much, one shows something that the other lacks.
  const heed = fieldOf(fixed, (at) => weights.values[at] / (1 + gap.values[at] ** 2));
  const around = (first: Field, second: Field) =>
    blurred(productOf(heed, productOf(first, second)), window).values;
  const [xx, xy, yy, xGap, yGap] = [
    around(x, x),
    around(x, y),
    around(y, y),
    around(x, gap),
    around(y, gap),
  ];

  const next = stillFlow(fixed);
  for (let at = 0; at < laid.length; at++) {
    const across = xx[at] + STIFFNESS;
    const down = yy[at] + STIFFNESS;
    const scale = grain / (across * down - xy[at] ** 2);
    next.across.values[at] = flow.across.values[at] + scale * (down * xGap[at] - xy[at] * yGap[at]);
    next.down.values[at] = flow.down.values[at] + scale * (across * yGap[at] - xy[at] * xGap[at]);
  }
  return { across: blurred(next.across, window / 2), down: blurred(next.down, window / 2) };
}

/** Lays `moving` more exactly on `fixed`, by their detail of each size in turn. Both are brightness. */
export function refinedFlow(
  start: Flow,
  { fixed, moving, weights }: Pictures,
  grains: number[],
): Flow {
  let flow = start;
  for (const grain of grains) {
    const detailOf = (picture: Field) =>
      evenedOut(bandOf(picture, grain / 2, 3 * grain), 4 * grain, FAINT_DETAIL);
    const details = { fixed: detailOf(fixed), moving: detailOf(moving), weights };
    for (let step = 0; step < STEPS_PER_GRAIN; step++) flow = stepped(flow, details, grain);
  }
  return flow;
}
