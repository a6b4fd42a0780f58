import { distance } from "@/lib/domain/prepare/geometry";
import { longSideOf, type Size } from "@/lib/domain/size";
import { type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { type Box, inShares } from "@/lib/imaging/pixels/tiles";
import { PREVIEW_SIDE } from "../look-at";
import { boxOfFace, type Face, facesOn } from "./face";
import { type Fit, fitMesh } from "./fit-mesh";
import { type Sighting, sightFaces } from "./sight-faces";
import { type View, Viewer } from "./views";

/** The finder is surest of faces 16 to 50 px wide, so these long sides span a close-up to a crowd. */
const VIEW_SIDES = [128, 256, 512, 960];
const STRIDE = 32;
/** A second look shows the finder one face, upright and at the size that it knows best. */
const CLOSE_VIEW = { side: 128, face: 56 };
/** The first look is asked for much, since the second and the mesh tell a face from a shoe. */
const CHANCE = { sighted: 0.1, plain: 0.6 };
/** A face needs these odds, from the closest look and the mesh together. */
const LEAST_ODDS = 25;
/** The finder draws too tight a box around a face whose outline is faint. */
const WIDER = 1.3;
/** In pixels. Anything can pass for a smaller face. */
const SMALLEST_FACE = 16;
const MOST_SIGHTINGS = 64;

type Likeness = (first: Sighting, second: Sighting) => boolean;

/** A sighting within a far larger one may be the real face, so both get a closer look. */
const isSameSighting: Likeness = (first, second) =>
  distance(first, second) < Math.min(first.side, second.side) / 2 &&
  Math.max(first.side, second.side) < 2 * Math.min(first.side, second.side);

const isSameFace: Likeness = (first, second) =>
  distance(first, second) < Math.max(first.side, second.side) / 2;

/** The likeliest sighting of each face, likeliest first. */
function withoutRepeats<Seen extends Sighting>(sightings: Seen[], isSame = isSameSighting): Seen[] {
  const kept: Seen[] = [];
  for (const sighting of sightings.toSorted((first, second) => second.chance - first.chance))
    if (!kept.some((other) => isSame(sighting, other))) kept.push(sighting);
  return kept;
}

/** The whole picture with that long side, as if it were turned back by `quarters`. */
function wholeView(picture: Size, longSide: number, quarters: number): View {
  const step = longSideOf(picture) / longSide;
  const sides = [picture.width, picture.height].map(
    (side) => Math.ceil(side / step / STRIDE) * STRIDE,
  );
  const [width, height] = quarters % 2 ? sides.toReversed() : sides;
  const [x, y] = [(picture.width - 1) / 2, (picture.height - 1) / 2];
  return { x, y, width, height, step, tilt: (quarters * Math.PI) / 2 };
}

const likelierOf = <Seen extends Sighting>(first: Seen, second?: Seen) =>
  second && second.chance > first.chance ? second : first;

const oddsOf = ({ chance }: Sighting) => chance / (1 - chance);

async function lookCloser(viewer: Viewer, sighting: Sighting): Promise<Sighting | undefined> {
  const { side, face } = CLOSE_VIEW;
  const view = { ...sighting, width: side, height: side, step: sighting.side / face };
  return withoutRepeats(await sightFaces(viewer, view, CHANCE.sighted)).find(
    (other) => distance(sighting, other) < sighting.side / 2,
  );
}

/** Each model corrects where it was told to look, so a faint or turned face gets several looks. */
async function confirm(viewer: Viewer, sighting: Sighting): Promise<Fit | undefined> {
  const closer = await lookCloser(viewer, sighting);
  if (!closer) return undefined;
  const isPlain = closer.chance >= CHANCE.plain;
  const seen = isPlain ? closer : likelierOf(closer, await lookCloser(viewer, closer));
  const fitted = await fitMesh(viewer, seen);
  const wider = isPlain ? undefined : await fitMesh(viewer, { ...seen, side: WIDER * seen.side });
  const first = likelierOf(fitted, wider);
  if (first.chance < CHANCE.sighted) return undefined;
  const second = await fitMesh(viewer, first);
  return [second, first].find((fit) => oddsOf(seen) * oddsOf(fit) >= LEAST_ODDS);
}

async function facesIn(viewer: Viewer, views: View[]): Promise<Face[]> {
  const sightings = [];
  for (const view of views) sightings.push(...(await sightFaces(viewer, view, CHANCE.sighted)));
  const large = sightings.filter(({ side }) => side >= SMALLEST_FACE);
  const fits = [];
  for (const sighting of withoutRepeats(large).slice(0, MOST_SIGHTINGS))
    fits.push(await confirm(viewer, sighting));
  const confirmed = fits.filter((fit) => fit !== undefined);
  return withoutRepeats(confirmed, isSameFace).map(({ face }) => face);
}

/** Every face in the picture, largest first. */
export async function findFaces(picture: Raster, isNegative = false): Promise<Face[]> {
  const small = await shrinkTo(picture, PREVIEW_SIDE);
  const viewer = new Viewer(small, isNegative);
  const sides = [...new Set(VIEW_SIDES.map((side) => Math.min(side, longSideOf(small))))];
  const upright = sides.map((side) => wholeView(small, side, 0));
  // For a print that was scanned on its side or its head. The finer views would take too long.
  const turned = [1, 2, 3].flatMap((quarters) =>
    sides.slice(0, 2).map((side) => wholeView(small, side, quarters)),
  );
  const seen = await facesIn(viewer, upright);
  const faces = seen.length > 0 ? seen : await facesIn(viewer, turned);
  return facesOn(picture, faces, small).sort((first, second) => second.eyeGap - first.eyeGap);
}

const MOST_FACES = 12;
/** Of the largest face. What is much smaller is a passer-by. */
const SMALLEST_OF_GROUP = 0.5;

/** For the report: in shares of the picture's sides, largest first. */
export function boxesOfSitters(faces: Face[], picture: Size): Box[] {
  return faces
    .filter(({ eyeGap }) => eyeGap >= SMALLEST_OF_GROUP * faces[0].eyeGap)
    .slice(0, MOST_FACES)
    .map((face) => inShares(boxOfFace(face, picture), picture));
}
