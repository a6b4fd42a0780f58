import { clamp } from "@/lib/domain/numbers";
import { longSideOf, type Size } from "@/lib/domain/size";
import { boxOfCopy, RIM, sourceOf } from "@/lib/domain/studio/copy-source";
import type { Stroke } from "@/lib/domain/studio/edits";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { depthInside } from "@/lib/imaging/pixels/depth";
import { type Field, fieldOf, valueAt } from "@/lib/imaging/pixels/fields";
import { clamped, type Raster } from "@/lib/imaging/pixels/raster";
import type { Box } from "@/lib/imaging/pixels/tiles";
import { membraneOver } from "./membrane";

/** Tone is worked out in at most this many cells along a copy. */
const MOST_CELLS = 256;
const CHANNELS = [0, 1, 2];

/** A copy's place on one picture. Only the box around it is held. */
interface Placement {
  box: Box;
  /** `PAINT.copy` inside, and `PAINT.mend` in the rim around. */
  paint: Uint8Array;
  /** In pixels. */
  rim: number;
  /** The offsets of a pixel of the box, and of the one that is copied to it. */
  offsetsOf(x: number, y: number): [to: number, from: number];
}

/** Beyond its edge, the picture goes on as in a mirror. */
function reflected(position: number, length: number): number {
  const inside = position >= length ? 2 * length - 1 - position : Math.max(position, -1 - position);
  return clamp(inside, 0, length - 1);
}

function place(strokes: Stroke[], photo: Size, { width, height }: Size): Placement {
  const [size, scale] = [{ width, height }, width / photo.width];
  const box = boxOfCopy(strokes, photo, size);
  const rim = Math.max(1.5, RIM * scale * Math.min(...strokes.map(({ radius }) => radius)));
  const wider = strokes.map(({ radius, points }): Stroke => ({
    brush: "mend",
    radius: radius + rim / scale,
    points,
  }));
  // By whole pixels, so that the grain stays sharp.
  const [cornerX, cornerY] = sourceOf(strokes[0], [0, 0]);
  const [across, down] = [
    Math.round(cornerX * scale),
    Math.round((cornerY * height) / photo.height),
  ];
  const { isMirrored } = strokes[0];
  return {
    box,
    rim,
    paint: paintStrokes([...wider, ...strokes], photo, size, box),
    offsetsOf(x, y) {
      const [column, row] = [box.left + x, box.top + y];
      const fromColumn = reflected(isMirrored ? across - 1 - column : across + column, width);
      return [(row * width + column) * 3, (reflected(down + row, height) * width + fromColumn) * 3];
    },
  };
}

function forEachPainted(
  { box, paint }: Placement,
  kind: number,
  visit: (x: number, y: number) => void,
): void {
  for (let at = paint.indexOf(kind); at >= 0; at = paint.indexOf(kind, at + 1))
    visit(at % box.width, Math.floor(at / box.width));
}

/** For each channel, what the source lacks of the picture in the rim, carried smoothly inwards. */
function toneGaps({ data }: Raster, placement: Placement, cell: number): Field[] {
  const { width, height } = placement.box;
  const grid = { width: Math.ceil(width / cell), height: Math.ceil(height / cell) };
  const [counts, ...sums] = [0, ...CHANNELS].map(() => fieldOf(grid, () => 0).values);
  forEachPainted(placement, PAINT.mend, (x, y) => {
    const [to, from] = placement.offsetsOf(x, y);
    const at = Math.floor(y / cell) * grid.width + Math.floor(x / cell);
    counts[at]++;
    for (const channel of CHANNELS) sums[channel][at] += data[to + channel] - data[from + channel];
  });
  const weights = fieldOf(grid, (at) => Math.min(1, (2 * counts[at]) / (cell * placement.rim)));
  return sums.map((sum) =>
    membraneOver(
      fieldOf(grid, (at) => sum[at] / (counts[at] || 1)),
      weights,
    ),
  );
}

/**
 * Paints one copy, in place, on the photo at any size. `strokes` are aligned. The detail comes from
 * their source, and the tone and colour from around where they land.
 */
export function copyOver(picture: Raster, strokes: Stroke[], photo: Size): void {
  const placement = place(strokes, photo, picture);
  const { box, paint, rim } = placement;
  const cell = Math.max(rim, longSideOf(box) / MOST_CELLS);
  const gaps = toneGaps(picture, placement, cell);
  forEachPainted(placement, PAINT.mend, (x, y) => (paint[y * box.width + x] = 0));
  const depth = depthInside({ ...box, data: paint });

  // A copy can overlap its own source, so all is read before any is written.
  let count = 0;
  forEachPainted(placement, PAINT.copy, () => count++);
  const painted = new Uint8ClampedArray(count * 3);
  const levels = clamped(picture);
  let next = 0;
  forEachPainted(placement, PAINT.copy, (x, y) => {
    const [to, from] = placement.offsetsOf(x, y);
    const share = Math.min(1, (depth[y * box.width + x] - 0.5) / rim);
    for (const channel of CHANNELS) {
      const gap = valueAt(gaps[channel], (x + 0.5) / cell - 0.5, (y + 0.5) / cell - 0.5);
      painted[next++] = share * (levels[from + channel] + gap) + (1 - share) * levels[to + channel];
    }
  });
  next = 0;
  forEachPainted(placement, PAINT.copy, (x, y) => {
    const [to] = placement.offsetsOf(x, y);
    for (const channel of CHANNELS) levels[to + channel] = painted[next++];
  });
}
