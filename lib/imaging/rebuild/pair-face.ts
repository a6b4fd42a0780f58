import { centreOf, distance, type Point } from "@/lib/domain/prepare/geometry";
import type { Size } from "@/lib/domain/size";
import { type Face, withPoints } from "@/lib/imaging/engine/faces/face";
import { type Fit, fitMesh } from "@/lib/imaging/engine/faces/fit-mesh";
import type { Sighting } from "@/lib/imaging/engine/faces/sight-faces";
import type { Viewer } from "@/lib/imaging/engine/faces/views";
import { type Affine, inverseOf, moved, type Pair, scaleOf } from "@/lib/imaging/pixels/affine";

/** One fit errs by as much as two sisters differ, so these views' mean is taken: size and tilt. */
const LOOKS = [
  { zoom: 1, lean: 0 },
  { zoom: 1.1, lean: 0.08 },
  { zoom: 0.92, lean: -0.08 },
];
const LEAST_CHANCE = 0.5;
/** Of a face's length. The mesh has slid to a neighbour, or to no face at all. */
const FURTHEST = 0.35;

const pointsOf = ({ landmarks: { eyes, brows, nose, mouth, oval } }: Face): Point[] =>
  [...eyes, ...brows, nose, mouth, oval].flat();

function sightingOf({ x, y, landmarks: { oval } }: Face): Sighting {
  const [top, chin] = [oval[0], oval[oval.length / 2]];
  return {
    x,
    y,
    side: distance(top, chin),
    tilt: Math.atan2(top.x - chin.x, chin.y - top.y),
    chance: 1,
  };
}

async function steadyPoints(viewer: Viewer, at: Sighting): Promise<Point[]> {
  const fits: Point[][] = [];
  for (const { zoom, lean } of LOOKS) {
    const { face } = await fitMesh(viewer, { ...at, side: zoom * at.side, tilt: at.tilt + lean });
    fits.push(pointsOf(face));
  }
  return fits[0].map((_, number) => centreOf(fits.map((points) => points[number])));
}

/** The mesh's fit where a face is expected, if it finds one there. */
async function fitNear(viewer: Viewer, expected: Face): Promise<Fit | undefined> {
  const sighting = sightingOf(expected);
  const fit = await fitMesh(viewer, sighting);
  const isThere = fit.chance >= LEAST_CHANCE && distance(fit, sighting) <= FURTHEST * sighting.side;
  return isThere ? fit : undefined;
}

function movedFace(face: Face, map: Affine): Face {
  return withPoints(face, (point) => moved(point, map), scaleOf(map));
}

/** Each landmark of a generated face, and the same one in the print. None if no face is seen there. */
export async function pairLandmarks(
  face: Face,
  viewers: { canvas: Viewer; print: Viewer },
  toPrint: Affine,
): Promise<Pair[] | undefined> {
  const seen = await fitNear(viewers.print, movedFace(face, toPrint));
  if (!seen) return undefined;
  // Both are shown alike, so that the mesh errs alike, as it does behind glasses.
  const starts = await steadyPoints(
    viewers.canvas,
    sightingOf(movedFace(seen.face, inverseOf(toPrint))),
  );
  const ends = await steadyPoints(viewers.print, sightingOf(seen.face));
  return starts.map((from, number) => ({ from, to: ends[number] }));
}

/** Looks on the canvas for faces of the print that the finder missed there. Those beyond it are dropped. */
export async function findMissedFaces(
  missed: Face[],
  viewer: Viewer,
  { width, height }: Size,
  toCanvas: Affine,
): Promise<Record<"seen" | "unseen", Face[]>> {
  const [seen, unseen]: Face[][] = [[], []];
  for (const expected of missed.map((face) => movedFace(face, toCanvas))) {
    if (expected.x < 0 || expected.y < 0 || expected.x >= width || expected.y >= height) continue;
    const fit = await fitNear(viewer, expected);
    if (fit) seen.push(fit.face);
    else unseen.push(expected);
  }
  return { seen, unseen };
}
