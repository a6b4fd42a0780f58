import { clamp, sum } from "@/lib/domain/numbers";
import type { RestorationReport, Suggestion } from "@/lib/domain/results/report";
import type { Size } from "@/lib/domain/size";
import type { CropBox } from "./adjustments";
import type { Point, Stroke } from "./edits";
import { largestRadius } from "./stroke-limits";

const MOST_ROWS = 16;
/** Of its box. A mark that fills less is a slanted or bent line. */
const SOLID = 0.45;

export function boxOfOutline(outline: Suggestion["outline"]): CropBox {
  const [xs, ys] = [0, 1].map((axis) => outline.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** Where a level line crosses the outline, from left to right. */
function crossingsAt(y: number, corners: Point[]): number[] {
  const crossings = corners.flatMap(([x1, y1], index) => {
    const [x2, y2] = corners[(index + 1) % corners.length];
    return y1 < y === y2 < y ? [] : [x1 + ((y - y1) / (y2 - y1)) * (x2 - x1)];
  });
  return crossings.sort((first, second) => first - second);
}

function areaAndPerimeterOf(corners: Point[]): [number, number] {
  const sides = corners.map((from, index) => [from, corners[(index + 1) % corners.length]]);
  return [
    Math.abs(sum(sides.map(([[x1, y1], [x2, y2]]) => x1 * y2 - x2 * y1))) / 2,
    sum(sides.map(([[x1, y1], [x2, y2]]) => Math.hypot(x2 - x1, y2 - y1))),
  ];
}

function hatchingOf(corners: Point[], radius: number): Point[] {
  const box = boxOfOutline(corners);
  const hatching: Point[] = [];
  for (let y = box.top + radius; y < box.top + box.height; y += 2 * radius) {
    const crossings = crossingsAt(y, corners);
    const ends = [...crossings.slice(0, 1), ...crossings.slice(-1)];
    hatching.push(...ends.map((x): Point => [x, y]));
  }
  return hatching;
}

/**
 * A Mend stroke that goes round the outline, and hatches the inside of a solid mark. Mend removes
 * all that is painted, so a crack gets no more than its own width. Its id is the same every time.
 */
export function strokeOverSuggestion({ outline }: Suggestion, photo: Size): Stroke {
  const corners = outline.map(([x, y]): Point => [x * photo.width, y * photo.height]);
  const box = boxOfOutline(corners);
  const [area, perimeter] = areaAndPerimeterOf(corners);
  const isSolid = area > SOLID * box.width * box.height;
  const reach = isSolid
    ? Math.max(box.height / MOST_ROWS / 2, Math.min(box.width, box.height) / 8)
    : (1.5 * area) / Math.max(1, perimeter);
  const radius = clamp(Math.ceil(Math.max(2, reach)), 1, largestRadius(photo));
  const hatching = isSolid ? hatchingOf(corners, radius) : [];
  const highest = corners.findIndex(([, y]) => y === box.top);
  const round = [...corners.slice(highest), ...corners.slice(0, highest + 1)];
  const points = [...round, ...hatching].map(([x, y]): Point => [
    clamp(Math.round(x), 0, photo.width),
    clamp(Math.round(y), 0, photo.height),
  ]);
  return { id: `suggested-${points[0].join("-")}`, brush: "mend", radius, points };
}

/** The Keep stroke that restores a removed thing alone. Its id is the same every time. */
export function strokeOverRemoval(
  { middle: [x, y] }: RestorationReport["removals"][number],
  photo: Size,
): Stroke {
  const point: Point = [Math.round(x * photo.width), Math.round(y * photo.height)];
  return {
    id: `removed-${point.join("-")}`,
    brush: "keep",
    radius: 1,
    points: [point],
    isWholeRepair: true,
  };
}

export interface Question {
  kind: "removal" | "suggestion";
  place: CropBox;
  /** What a yes adds to her edits. */
  stroke: Stroke;
}

/** What the engine asks: whether what it removed was real, and then whether what it left is damage. */
export function questionsOf(report: RestorationReport | null, photo: Size): Question[] {
  const { removals = [], suggestions = [] } = report ?? {};
  return [
    ...removals.map((removal): Question => ({
      kind: "removal",
      place: boxOfOutline(removal.outline),
      stroke: strokeOverRemoval(removal, photo),
    })),
    ...suggestions.map((suggestion): Question => ({
      kind: "suggestion",
      place: boxOfOutline(suggestion.outline),
      stroke: strokeOverSuggestion(suggestion, photo),
    })),
  ];
}
