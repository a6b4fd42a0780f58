import { clamp } from "@/lib/domain/numbers";
import { distance, type Point, type Quad, sideLengths } from "@/lib/domain/prepare/geometry";
import { medianOf, quantile } from "@/lib/imaging/pixels/measure";
import { maskWhere } from "@/lib/imaging/pixels/masks";
import type { Raster } from "@/lib/imaging/pixels/raster";

/** The longer side of the grid on which a gap is traced. */
const GRID_SIDE = 400;
/** In cells. */
const [GROUND_DISTANCE, MOST_SIDESTEP, PATH_REACH] = [8, 3, 1];
/** In levels: how far a plain lid's colour strays. A table's own spread is added. */
const LEAST_TOLERANCE = 12;
/** Of the print's width. Nearer its side, a pale border would pass for a gap. */
const NARROWEST_PIECE = 0.12;
/** Of a gap's rows. A fibre or a shadow may bridge the rest. */
const LEAST_OPEN = 0.9;

/** A strip of bare lid or table that runs down through a rectangle. */
export interface Gap {
  /** For each row of the grid, where the pieces end. NaN where the row shows none. */
  lefts: number[];
  rights: number[];
  /** From the grid to the scan's pixels, by a turn, a shift and one scale. */
  onScan(cell: Point): Point;
}

function offsetAt({ width, height }: Raster, { x, y }: Point): number {
  return 3 * (clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1));
}

/** Tells whether a point has the colour that most of `around` have. */
function groundTest(scan: Raster, around: Point[]): (point: Point) => boolean {
  const { data } = scan;
  const [red, green, blue] = [0, 1, 2].map((channel) =>
    medianOf(around.map((point) => data[offsetAt(scan, point) + channel])),
  );
  function departure(point: Point): number {
    const at = offsetAt(scan, point);
    return Math.max(
      Math.abs(data[at] - red),
      Math.abs(data[at + 1] - green),
      Math.abs(data[at + 2] - blue),
    );
  }
  const tolerance = LEAST_TOLERANCE + 2 * quantile(Uint8Array.from(around, departure).sort(), 0.6);
  return (point) => departure(point) < tolerance;
}

/** The column, for each row, of the way down that meets the fewest marked cells. */
function clearestPath({ data, width, height }: Raster): number[] {
  const [first, end] = [NARROWEST_PIECE, 1 - NARROWEST_PIECE].map((at) => Math.round(at * width));
  const costs = new Float32Array(width * height).fill(Infinity);
  function cheapestNear(row: number, column: number, reach: number): number {
    let best = column;
    for (let x = Math.max(first, column - reach); x <= Math.min(end - 1, column + reach); x++)
      if (costs[row * width + x] < costs[row * width + best]) best = x;
    return best;
  }
  for (let y = 0; y < height; y++) {
    for (let x = first; x < end; x++) {
      let cost = y === 0 ? 0 : costs[(y - 1) * width + cheapestNear(y - 1, x, MOST_SIDESTEP)];
      for (let near = -PATH_REACH; near <= PATH_REACH; near++) cost += data[y * width + x + near];
      costs[y * width + x] = cost;
    }
  }
  const path = [cheapestNear(height - 1, first, width)];
  for (let y = height - 2; y >= 0; y--) path.push(cheapestNear(y, path.at(-1)!, MOST_SIDESTEP));
  return path.reverse();
}

/** A gap from the rectangle's first side to its third, if there is one. */
export function findGap(scan: Raster, rectangle: Quad): Gap | undefined {
  const [origin, right] = rectangle;
  const [across, down] = sideLengths(rectangle);
  const cellSide = Math.max(1, across / GRID_SIDE, down / GRID_SIDE);
  const [width, height] = [across, down].map((side) => Math.ceil(side / cellSide));
  const scale = cellSide / distance(origin, right);
  const [cos, sin] = [(right.x - origin.x) * scale, (right.y - origin.y) * scale];
  const onScan = ({ x, y }: Point): Point => ({
    x: origin.x + x * cos - y * sin,
    y: origin.y + x * sin + y * cos,
  });

  const around = Array.from({ length: width }, (_, x) =>
    [-GROUND_DISTANCE, height + GROUND_DISTANCE].map((y) => onScan({ x, y })),
  );
  const isGround = groundTest(scan, around.flat());
  const paper = maskWhere(
    { width, height },
    (at) => !isGround(onScan({ x: (at % width) + 0.5, y: Math.floor(at / width) + 0.5 })),
  );
  const path = clearestPath(paper);
  if (path.filter((x, y) => !paper.data[y * width + x]).length < LEAST_OPEN * height) return;

  const edgesTowards = (way: number): number[] =>
    path.map((start, y) => {
      let x = start;
      while (x >= 0 && x < width && !paper.data[y * width + x]) x += way;
      return x < 0 || x >= width ? NaN : x + 0.5 - way / 2;
    });
  return { lefts: edgesTowards(-1), rights: edgesTowards(1), onScan };
}
