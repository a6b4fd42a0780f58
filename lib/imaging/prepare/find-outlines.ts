import { setImmediate as letOthersRun } from "node:timers/promises";
import {
  areaOf,
  centreOf,
  contains,
  distance,
  type Quad,
  sideLengths,
} from "@/lib/domain/prepare/geometry";
import { project, projectionOnto } from "@/lib/domain/prepare/perspective";
import { findBlobs } from "./blobs";
import { fitOutlines, type Outline, sharpenOutline } from "./fit-outline";
import { convexHull, fourCorners, smallestRectangle } from "./hull";
import type { Scene } from "./scene";
import { mean } from "./statistics";

/** Low thresholds see faded photos whole; high ones part neighbours that a shadow joins. */
const PASSES = [
  { contrast: "fineContrast", threshold: 3.5, solidity: 0.5 },
  { contrast: "fineContrast", threshold: 6, solidity: 0.9 },
  { contrast: "fineContrast", threshold: 14, solidity: 0.5 },
  { contrast: "fineContrast", threshold: 35, solidity: 0.7 },
  { contrast: "coarseContrast", threshold: 4, solidity: 0.7 },
  { contrast: "coarseContrast", threshold: 7, solidity: 0.9 },
] as const;

const MIN_SUPPORT = 0.5;
const MAX_JOINS = 30;
const GRID = [0.1, 0.3, 0.5, 0.7, 0.9];

function shareInside(inner: Quad, outer: Quad): number {
  const projection = projectionOnto(inner);
  return mean(
    GRID.flatMap((u) => GRID.map((v) => Number(contains(outer, project(projection, u, v))))),
  );
}

function overlap({ corners: first }: Outline, { corners: second }: Outline): boolean {
  return Math.max(shareInside(first, second), shareInside(second, first)) > 0.15;
}

/** From small to large, an outline replaces those it covers if it has more merit than all of them. */
function chooseOutlines(outlines: Outline[]): Outline[] {
  const bySize = outlines.toSorted(
    (first, second) => areaOf(first.corners) - areaOf(second.corners),
  );
  let chosen: Outline[] = [];
  // The second round brings back what was displaced by an outline that later lost its own place.
  for (const outline of [...bySize, ...bySize]) {
    const rivals = chosen.filter((other) => overlap(outline, other));
    if (outline.merit <= rivals.reduce((sum, { merit }) => sum + merit, 0)) continue;
    chosen = [...chosen.filter((other) => !rivals.includes(other)), outline];
  }
  return chosen;
}

function isSameGuess(first: Quad, second: Quad): boolean {
  const tolerance = 3 + 0.02 * mean(sideLengths(first));
  return first.every((corner) => second.some((other) => distance(corner, other) < tolerance));
}

/** A band of the background's colour can part one photo into pieces, so neighbours are tried as one. */
function joinedGuesses(outlines: Outline[]): Quad[] {
  const pieces = outlines
    .filter(({ supports }) => Math.min(...supports) < 0.8)
    .map(({ corners }) => corners);
  return pieces
    .flatMap((first, at) => pieces.slice(at + 1).map((second) => [first, second]))
    .map(([first, second]) => ({
      gap: distance(centreOf(first), centreOf(second)),
      guess: smallestRectangle(convexHull([...first, ...second])),
    }))
    .sort((first, second) => first.gap - second.gap)
    .slice(0, MAX_JOINS)
    .map(({ guess }) => guess);
}

/** Everything with four straight sides that lies on the background, without overlaps. */
export async function findOutlines(scene: Scene): Promise<Outline[]> {
  const tried: Quad[] = [];
  const outlines: Outline[] = [];
  async function tryGuesses(guesses: Quad[]): Promise<void> {
    for (const guess of guesses) {
      if (tried.some((other) => isSameGuess(guess, other))) continue;
      tried.push(guess);
      await letOthersRun();
      outlines.push(...fitOutlines(scene, guess));
    }
  }

  for (const { contrast, threshold, solidity } of PASSES) {
    await letOthersRun();
    const hulls = findBlobs(scene[contrast], threshold, solidity);
    await tryGuesses(hulls.flatMap((hull) => [smallestRectangle(hull), fourCorners(hull)]));
  }
  await tryGuesses(joinedGuesses(chooseOutlines(outlines)));
  const wellSeen = outlines.filter(({ supports }) => mean(supports) >= MIN_SUPPORT);
  return chooseOutlines(wellSeen).map((outline) => sharpenOutline(scene, outline));
}
