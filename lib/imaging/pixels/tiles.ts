import type { Size } from "@/lib/domain/size";
import { forEachMarked } from "./masks";
import { blankRaster, channelsOf, type Raster } from "./raster";

export interface Box extends Size {
  left: number;
  top: number;
}

/** A model sees `window` and only its `core` is kept, so no seam shows. */
export interface Tile {
  core: Box;
  window: Box;
}

/** `side` and `margin` are multiples of `stride`, so every tile meets the model's grid alike. */
export interface Tiling {
  side: number;
  margin: number;
  stride: number;
}

interface Span {
  start: number;
  length: number;
  windowStart: number;
  windowLength: number;
}

function spans(length: number, { side, margin, stride }: Tiling): Span[] {
  const paddedLength = Math.ceil(length / stride) * stride;
  return Array.from({ length: Math.ceil(length / side) }, (_, index) => {
    const start = index * side;
    const windowStart = Math.max(0, start - margin);
    const windowLength = Math.min(paddedLength, start + side + margin) - windowStart;
    return { start, length: Math.min(side, length - start), windowStart, windowLength };
  });
}

export function tilesOf({ width, height }: Size, tiling: Tiling): Tile[] {
  const [rows, columns] = [spans(height, tiling), spans(width, tiling)];
  return rows.flatMap((down) =>
    columns.map((across) => ({
      core: { left: across.start, top: down.start, width: across.length, height: down.length },
      window: {
        left: across.windowStart,
        top: down.windowStart,
        width: across.windowLength,
        height: down.windowLength,
      },
    })),
  );
}

/** Narrows a tile to the marked part of its core; undefined when nothing there is marked. */
export function aroundMarks(
  tile: Tile,
  mask: Raster,
  { margin, stride }: Tiling,
): Tile | undefined {
  const { core, window } = tile;
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  forEachMarked(readBox(mask, core), (index) => {
    const [x, y] = [core.left + (index % core.width), core.top + Math.floor(index / core.width)];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  });
  if (right === 0) return undefined;

  const before = (edge: number) => Math.floor(edge / stride) * stride - margin;
  const after = (edge: number) => Math.ceil(edge / stride) * stride + margin;
  return {
    core: boxBetween(left, top, right, bottom),
    window: boxBetween(
      Math.max(window.left, before(left)),
      Math.max(window.top, before(top)),
      Math.min(window.left + window.width, after(right)),
      Math.min(window.top + window.height, after(bottom)),
    ),
  };
}

export function boxBetween(left: number, top: number, right: number, bottom: number): Box {
  return { left, top, width: right - left, height: bottom - top };
}

const mirrored = (position: number, length: number) =>
  position < length ? position : Math.max(0, 2 * length - 1 - position);

/** Copies a box out, mirroring the picture where the box passes its right or bottom edge. */
export function readBox(source: Raster, box: Box): Raster {
  const channels = channelsOf(source);
  const copy = blankRaster(box, channels);
  const inside = Math.min(box.width, source.width - box.left);
  for (let y = 0; y < box.height; y++) {
    const row = mirrored(box.top + y, source.height) * source.width;
    const start = (row + box.left) * channels;
    copy.data.set(source.data.subarray(start, start + inside * channels), y * box.width * channels);
    for (let x = inside; x < box.width; x++) {
      const from = (row + mirrored(box.left + x, source.width)) * channels;
      const to = (y * box.width + x) * channels;
      for (let channel = 0; channel < channels; channel++) {
        copy.data[to + channel] = source.data[from + channel];
      }
    }
  }
  return copy;
}

/** Pastes the core of a model's answer, which may be a whole number of times its window. */
export function writeCore(target: Raster, answer: Raster, { core, window }: Tile): void {
  const channels = channelsOf(target);
  const zoom = answer.width / window.width;
  for (let y = 0; y < core.height * zoom; y++) {
    const answerRow = (core.top - window.top) * zoom + y;
    const from = (answerRow * answer.width + (core.left - window.left) * zoom) * channels;
    const to = ((core.top * zoom + y) * target.width + core.left * zoom) * channels;
    target.data.set(answer.data.subarray(from, from + core.width * zoom * channels), to);
  }
}

export function inShares({ left, top, width, height }: Box, whole: Size): Box {
  return {
    left: left / whole.width,
    top: top / whole.height,
    width: width / whole.width,
    height: height / whole.height,
  };
}

/** The box that `inShares` gave, on a picture of any size. */
export function inPixels({ left, top, width, height }: Box, whole: Size): Box {
  const [right, bottom] = [
    Math.round((left + width) * whole.width),
    Math.round((top + height) * whole.height),
  ];
  return boxBetween(
    Math.floor(left * whole.width + 1e-6),
    Math.floor(top * whole.height + 1e-6),
    right,
    bottom,
  );
}
