import type { Point } from "@/lib/domain/prepare/geometry";
import { faceFinder } from "../models";
import { inPicture, type View, type Viewer } from "./views";

/** The finder answers for each square of this side, with a box and six points. */
const CELL = 4;
const NUMBERS_PER_CELL = 16;

/** What may be a face. `x` and `y` are its middle, in the picture. */
export interface Sighting extends Point {
  /** From cheek to cheek, or from brow to chin. */
  side: number;
  /** In radians clockwise from upright. */
  tilt: number;
  chance: number;
}

export const chanceFrom = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

/** Each cell of the view in which the finder gives a face at least that chance. */
export async function sightFaces(viewer: Viewer, view: View, least: number): Promise<Sighting[]> {
  const { places, odds } = await faceFinder.run({ pixels: viewer.show(view) });
  const columns = view.width / CELL;
  const sightings: Sighting[] = [];
  odds.data.forEach((logOdds, cell) => {
    const chance = chanceFrom(logOdds);
    if (chance < least) return;
    const [x, y, width, height, leftX, leftY, rightX, rightY, , , mouthX, mouthY] =
      places.data.subarray(cell * NUMBERS_PER_CELL);
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    // In a profile the eyes lie too near each other to give the tilt alone.
    const down = { x: mouthX - (leftX + rightX) / 2, y: mouthY - (leftY + rightY) / 2 };
    sightings.push({
      ...inPicture(view, (column + 0.5) * CELL + x, (row + 0.5) * CELL + y),
      side: Math.max(width, height) * view.step,
      tilt: view.tilt + Math.atan2(rightY - leftY - down.x, rightX - leftX + down.y),
      chance,
    });
  });
  return sightings;
}
