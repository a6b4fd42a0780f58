import type { Size } from "@/lib/domain/size";
import { lumaAt, type Raster, toSharp } from "../pixels/raster";
import type { Box } from "../pixels/tiles";

/** In pixels. Risk is summed over cells, and a place is three cells wide. */
const CELL = 16;
/** In pixels. A blur this wide stands in for the fill, which would be slow to make. */
const SURROUNDINGS = 4;
/** The summed squared change of a speck that nobody would miss. */
const LEAST_RISK = 2e3;

interface Cell {
  column: number;
  row: number;
  risk: number;
}

async function cellsAtRisk(photo: Raster, pixels: number[]): Promise<Cell[]> {
  if (pixels.length === 0) return [];
  const blurred = await toSharp(photo).blur(SURROUNDINGS).raw().toBuffer();
  const cells = new Map<number, Cell>();
  for (const index of pixels) {
    const column = Math.floor((index % photo.width) / CELL);
    const row = Math.floor(index / photo.width / CELL);
    const key = row * photo.width + column;
    const cell = cells.get(key) ?? { column, row, risk: 0 };
    cell.risk += (lumaAt(photo.data, index * 3) - lumaAt(blurred, index * 3)) ** 2;
    cells.set(key, cell);
  }
  return [...cells.values()].filter(({ risk }) => risk >= LEAST_RISK);
}

const touches = (cell: Cell, other: Cell) =>
  Math.abs(cell.column - other.column) <= 1 && Math.abs(cell.row - other.row) <= 1;

function placeAround({ column, row }: Cell, photo: Size): Box {
  const [left, top] = [column, row].map((place) => Math.max(place - 1, 0) * CELL);
  return {
    left,
    top,
    width: Math.min((column + 2) * CELL, photo.width) - left,
    height: Math.min((row + 2) * CELL, photo.height) - top,
  };
}

/** Up to `count` places where repairing `pixels` would change most, the riskiest first. */
export async function riskiestPlaces(photo: Raster, pixels: number[], count: number) {
  const centres: Cell[] = [];
  for (const cell of (await cellsAtRisk(photo, pixels)).sort((a, b) => b.risk - a.risk)) {
    if (centres.length === count) break;
    if (!centres.some((centre) => touches(cell, centre))) centres.push(cell);
  }
  return centres.map((centre) => placeAround(centre, photo));
}
