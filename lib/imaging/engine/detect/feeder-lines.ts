// Dust in a sheet feeder draws a line from one end of the scan to the other. It may be too fine for
// the detector's views, but nothing in a picture follows the pixels' grid so far and so exactly.
import { longSideOf } from "@/lib/domain/size";
import { markBox } from "@/lib/imaging/pixels/masks";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { type Box, inPixels, inShares } from "@/lib/imaging/pixels/tiles";

const STRETCHES = 16;
const SAMPLES_PER_STRETCH = 20;
const ENOUGH_SAMPLES = 13;
/** Of each side. Margins, mounts and their shadows run straight there. */
const RIM = 0.06;
/** How far a line's two sides lie from its middle: in pixels, and as a share of the long side. */
const REACH = { least: 3, share: 1 / 400 };
/** In levels: how far a line stands out, and how much room it needs for that. */
const STANDING_OUT = 3;
const ROOM = 40;
/** More lines than this are a pattern of the paper or of the picture. */
const MOST_LINES = 8;

/** A picture seen as columns or as rows. The steps are in bytes. */
interface Lanes {
  data: Uint8Array;
  count: number;
  length: number;
  stepAcross: number;
  stepAlong: number;
  reach: number;
}

/** A pale line cannot be seen on white, nor a dark one on black. */
type Sighting = "seen" | "hidden" | "absent";

function lookFor(lanes: Lanes, start: number, stretch: number, sign: number): Sighting {
  const { data, length, stepAlong } = lanes;
  const aside = lanes.reach * lanes.stepAcross;
  let [seen, hidden] = [0, 0];
  for (let sample = 0; sample < SAMPLES_PER_STRETCH; sample++) {
    const along = Math.floor(((stretch + sample / SAMPLES_PER_STRETCH) * length) / STRETCHES);
    const at = start + along * stepAlong;
    const [before, after] = [sign * data[at - aside], sign * data[at + aside]];
    const rise = sign * data[at] - Math.max(before, after);
    // Between unlike sides it is an edge's halo, or the gap between two photos.
    if (rise >= STANDING_OUT && rise > Math.abs(before - after) / 2) seen++;
    else if ((sign > 0 ? 255 : 0) - Math.max(before, after) < ROOM) hidden++;
  }
  if (seen >= ENOUGH_SAMPLES) return "seen";
  return seen + hidden >= ENOUGH_SAMPLES ? "hidden" : "absent";
}

/** It may be lost in busy stretches, but a line that stops short of an end is a mount's. */
function runsThrough(lanes: Lanes, start: number, sign: number): boolean {
  if ([0, STRETCHES - 1].some((end) => lookFor(lanes, start, end, sign) === "absent")) return false;
  const sightings = Array.from({ length: STRETCHES }, (_, at) => lookFor(lanes, start, at, sign));
  const countOf = (kind: Sighting): number => sightings.filter((each) => each === kind).length;
  return countOf("seen") > STRETCHES / 2 && countOf("absent") <= STRETCHES / 3;
}

interface Line {
  first: number;
  width: number;
}

function linesIn(lanes: Lanes): Line[] {
  const lines: Line[] = [];
  const rim = Math.max(lanes.reach, Math.round(RIM * lanes.count));
  for (let lane = rim; lane < lanes.count - rim; lane++) {
    const isLine = [0, 1, 2].some((channel) =>
      [1, -1].some((sign) => runsThrough(lanes, lane * lanes.stepAcross + channel, sign)),
    );
    if (!isLine) continue;
    const last = lines.at(-1);
    if (last && last.first + last.width === lane) last.width++;
    else lines.push({ first: lane, width: 1 });
  }
  return lines.length > MOST_LINES ? [] : lines;
}

/** In shares of the scan's sides. */
export function findFeederLines(scan: Raster): Box[] {
  const { data, width, height } = scan;
  const reach = Math.max(REACH.least, Math.round(REACH.share * longSideOf(scan)));
  const [column, row] = [3, 3 * width];
  const upright = { data, reach, count: width, length: height, stepAcross: column, stepAlong: row };
  const level = { data, reach, count: height, length: width, stepAcross: row, stepAlong: column };
  return [
    ...linesIn(upright).map((line) => ({ left: line.first, top: 0, width: line.width, height })),
    ...linesIn(level).map((line) => ({ left: 0, top: line.first, width, height: line.width })),
  ].map((box) => inShares(box, scan));
}

/** Makes them certain damage, in place, with a pixel to spare on each side. */
export function markFeederLines(damage: Raster, lines: Box[]): void {
  for (const line of lines) {
    const { left, top, width, height } = inPixels(line, damage);
    const isUpright = line.height === 1;
    markBox(
      damage,
      isUpright
        ? { left: left - 1, top, width: Math.max(width, 1) + 2, height }
        : { left, top: top - 1, width, height: Math.max(height, 1) + 2 },
    );
  }
}
