import { sum } from "@/lib/domain/numbers";
import { type Point, rotatePoint } from "@/lib/domain/prepare/geometry";
import { medianOf } from "@/lib/imaging/pixels/measure";
import type { Gap } from "./find-gap";

/** Of the tear's length: how far the pieces may have slid along it, and how much of it must show. */
const [MOST_SLIDE, LEAST_SHOWN] = [0.15, 0.75];
/** Of the tear's length. A deckled edge is straight when seen through this window, and a tear is not. */
const DECKLE_WINDOW = 0.05;
/** In cells, as are the next three. On the grid, a straight edge strays by up to half a cell. */
const [LEAST_BEND, LEAST_STRAY] = [0.4, 0.7];
/** A shorter edge can match another by chance. */
const SHORTEST_TEAR = 128;
/** A narrower gap is a crack, which the engine mends where it is. */
const LEAST_GAP = 4;
/** Where a piece is as pale as the lid its edge is lost, so a greater misfit counts no more. */
const WORST_MISFIT = 3;
/** Of their own size: how much the bends of two edges that were one may differ. */
const BEND_MISFIT = 0.6;
/** The first round takes out most of the turn, which spoils its measure of the slide. */
const ROUNDS = 3;

export type Move = (point: Point) => Point;

/** A profile has an x for each row, or NaN. */
type Profile = number[];

const pointsOf = (profile: Profile): Point[] =>
  profile.flatMap((x, y) => (Number.isNaN(x) ? [] : { x, y }));

/** The line that most of a profile follows, and how far each of its points is from that. */
function lineAlong(profile: Profile) {
  const points = pointsOf(profile);
  const half = Math.floor(points.length / 2);
  const slope = medianOf(
    points.slice(0, half).map(({ x, y }, at) => {
      const later = points[at + half];
      return (later.x - x) / (later.y - y);
    }),
  );
  const start = medianOf(points.map(({ x, y }) => x - slope * y));
  return { slope, start, strays: points.map(({ x, y }) => Math.abs(x - start - slope * y)) };
}

/** How sharply an edge bends at each row. A cut edge bends only at its corners. */
function bendsOf(edge: Profile): Profile {
  const reach = Math.ceil((DECKLE_WINDOW * edge.length) / 2);
  const evened = edge.map((_, y) => {
    const near = edge.slice(Math.max(0, y - reach), y + reach + 1).filter(Number.isFinite);
    const middling = near.sort((a, b) => a - b).slice(near.length / 4, (3 * near.length) / 4);
    return sum(middling) / middling.length;
  });
  return evened.map((x, y) => x - (evened[y - 2 * reach] + evened[y + 2 * reach]) / 2);
}

const usualSize = (profile: Profile): number =>
  medianOf(profile.filter(Number.isFinite).map(Math.abs));

const isRagged = (edge: Profile): boolean =>
  usualSize(bendsOf(edge)) > LEAST_BEND && usualSize(lineAlong(edge).strays) > LEAST_STRAY;

function movedProfile(profile: Profile, move: Move): Profile {
  const moved = profile.map(() => NaN);
  for (const { x, y } of pointsOf(profile).map(move)) {
    const row = Math.round(y);
    if (row >= 0 && row < moved.length) moved[row] = x;
  }
  return moved;
}

/** The slide, turn and shift that lay `rights` best on `lefts`. */
function bestFit(lefts: Profile, rights: Profile) {
  const reach = Math.round(MOST_SLIDE * lefts.length);
  const fits = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach).flatMap((slide) => {
    const { strays, ...line } = lineAlong(lefts.map((x, y) => (rights[y + slide] ?? NaN) - x));
    if (strays.length < LEAST_SHOWN * lefts.length) return [];
    const cost = sum(strays.map((stray) => Math.min(stray, WORST_MISFIT))) / strays.length;
    return { ...line, slide, strays, cost };
  });
  const best = fits.sort((first, second) => first.cost - second.cost).at(0);
  if (!best) return undefined;
  const middle = lefts.length / 2;
  const pivot = { x: medianOf(pointsOf(rights).map(({ x }) => x)), y: middle + best.slide };
  const move: Move = ({ x, y }) => {
    const turned = rotatePoint({ x: x - pivot.x, y: y - pivot.y }, Math.atan(best.slope));
    return { x: turned.x + pivot.x - best.start - best.slope * middle, y: turned.y + middle };
  };
  return { move, misfit: medianOf(best.strays) };
}

/** How the right piece meets the left, if their edges are ragged alike and so were one. */
export function matchEdges({ lefts, rights }: Gap): { move: Move; seam: Point[] } | undefined {
  if (lefts.length < SHORTEST_TEAR) return undefined;
  const widths = pointsOf(rights.map((x, y) => x - lefts[y])).map(({ x }) => x);
  if (widths.length < LEAST_SHOWN * lefts.length || medianOf(widths) < LEAST_GAP) return undefined;
  if (!isRagged(lefts) || !isRagged(rights)) return undefined;

  const moves: Move[] = [];
  const move: Move = (point) => moves.reduce((moved, step) => step(moved), point);
  let misfit = Infinity;
  while (moves.length < ROUNDS) {
    const fit = bestFit(lefts, movedProfile(rights, move));
    if (!fit) return undefined;
    moves.push(fit.move);
    misfit = fit.misfit;
  }
  const met = movedProfile(rights, move);
  const bends = bendsOf(lefts);
  const bendMisfit = usualSize(bendsOf(met).map((bend, y) => bend - bends[y]));
  if (misfit > WORST_MISFIT || bendMisfit > BEND_MISFIT * usualSize(bends)) return undefined;
  return { move, seam: pointsOf(lefts.map((x, y) => Math.max(x, (x + met[y]) / 2))) };
}
