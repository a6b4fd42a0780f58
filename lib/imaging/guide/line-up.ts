import { clamp } from "@/lib/domain/numbers";
import { fitWithin, longSideOf, type Size } from "@/lib/domain/size";
import {
  type Field,
  fieldOf,
  pooled,
  spreadOut,
  stretched,
  valueAt,
} from "@/lib/imaging/pixels/fields";
import { maskWhere } from "@/lib/imaging/pixels/masks";
import { blankRaster, clamped, type Raster, resize, shrinkTo } from "@/lib/imaging/pixels/raster";
import { columnOf, detailOf, findPlacement, rowOf } from "./align";

/** Each round looks at a finer copy, for what drift the last has left. */
const ROUNDS = [
  { side: 160, reach: 4 },
  { side: 400, reach: 2 },
];
const CELL = 8;
/** What a pixel of drift costs a cell, so that a blank one stays where it is. */
const COST_OF_DRIFT = 0.004;

/** For each place of ours, where it lies in theirs, in shares of the sides. */
type Places = Record<"x" | "y", Field>;

export interface LinedUp {
  picture: Raster;
  /** Marks where their picture does not reach. */
  beyond: Raster;
}

function warp(theirs: Raster, places: Places, size: Size): LinedUp {
  const [xs, ys] = [stretched(places.x, size).values, stretched(places.y, size).values];
  const picture = blankRaster(size, 3);
  const output = clamped(picture);
  for (let channel = 0; channel < 3; channel++) {
    const plane = fieldOf(theirs, (index) => theirs.data[index * 3 + channel]);
    for (let index = 0; index < xs.length; index++) {
      const x = ((index % size.width) + 0.5) / size.width + xs[index];
      const y = (Math.floor(index / size.width) + 0.5) / size.height + ys[index];
      output[index * 3 + channel] = valueAt(plane, x * theirs.width - 0.5, y * theirs.height - 0.5);
    }
  }
  const isBeyond = (position: number) => Math.abs(position - 0.5) > 0.51;
  const beyond = maskWhere(
    size,
    (index) =>
      isBeyond((index % size.width) / size.width + xs[index]) ||
      isBeyond(index / size.width / size.height + ys[index]),
  );
  return { picture, beyond };
}

/** Each cell's mean with its eight neighbours. */
function widened(cells: Field): Field {
  const at = (index: number, across: number, down: number) =>
    valueAt(cells, (index % cells.width) + across, Math.floor(index / cells.width) + down);
  return fieldOf(
    cells,
    (index) =>
      (at(index, -0.6, -0.6) + at(index, 0.6, -0.6) + at(index, -0.6, 0.6) + at(index, 0.6, 0.6)) /
      4,
  );
}

/** The shift, in pixels, at which each cell of theirs is most like ours. Unsure cells follow their neighbours. */
function driftOf(ours: Field, theirs: Field, reach: number): Places {
  const cells = pooled(ours, CELL);
  const [x, y, best] = [0, 0, -1].map((start) => fieldOf(cells, () => start));
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const products = fieldOf(
        ours,
        (at) => ours.values[at] * (theirs.values[at + down * ours.width + across] ?? 0),
      );
      widened(pooled(products, CELL)).values.forEach((likeness, cell) => {
        const merit = likeness - COST_OF_DRIFT * Math.hypot(across, down);
        if (merit > best.values[cell])
          [x.values[cell], y.values[cell], best.values[cell]] = [across, down, merit];
      });
    }
  }
  const sureness = fieldOf(cells, (cell) => clamp(5 * (best.values[cell] - 0.03), 0.002, 0.8));
  return { x: widened(spreadOut(x, sureness)), y: widened(spreadOut(y, sureness)) };
}

/** Their picture in the place of ours: first as a whole, then piece by piece. Null if it is another picture. */
export async function lineUp(
  ours: Raster,
  theirs: Raster,
  ignored: Raster,
): Promise<LinedUp | null> {
  const placement = await findPlacement(ours, theirs, ignored);
  if (!placement) return null;
  const nodes = fitWithin({ width: 100 * ours.width, height: 100 * ours.height }, 100);
  const centred = (index: number) =>
    [
      ((index % nodes.width) + 0.5) / nodes.width - 0.5,
      (Math.floor(index / nodes.width) + 0.5) / nodes.height - 0.5,
    ] as const;
  const places = {
    x: fieldOf(nodes, (index) => columnOf(placement, ...centred(index), 1) - centred(index)[0]),
    y: fieldOf(nodes, (index) => rowOf(placement, ...centred(index), 1) - centred(index)[1]),
  };
  for (const { side, reach } of ROUNDS) {
    const size = fitWithin(ours, side);
    const { picture } = warp(await shrinkTo(theirs, side), places, size);
    const unseen = await resize(ignored, size, "linear");
    const [own, other] = [await detailOf(ours, size), await detailOf(picture, size)];
    const drift = driftOf(
      fieldOf(size, (at) => own[at] * (1 - unseen.data[at] / 255)),
      { ...size, values: other },
      reach,
    );
    stretched(drift.x, nodes).values.forEach(
      (shift, at) => (places.x.values[at] += shift / size.width),
    );
    stretched(drift.y, nodes).values.forEach(
      (shift, at) => (places.y.values[at] += shift / size.height),
    );
  }
  return warp(await shrinkTo(theirs, 1.2 * longSideOf(ours)), places, ours);
}
