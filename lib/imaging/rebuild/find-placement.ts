import { distance } from "@/lib/domain/prepare/geometry";
import { type Affine, fitAffine, fitSimilarity, moved, scaleOf } from "@/lib/imaging/pixels/affine";
import type { Keypoint } from "./keypoints";

/** Every two of these, the likeliest matches, propose a placement. */
const PROPOSING_MATCHES = 45;
const MOST_MATCHES = 400;
/** In pixels of a keypoint's own search. Nothing is redrawn exactly in its place. */
const SLACK = 4;
/** How far a match's change of scale may be from the placement's. */
const SCALE_SLACK = 1.45;
const REFINEMENTS = 3;
/** Fewer matches leave a stretch to chance. */
const ENOUGH_TO_STRETCH = 20;

interface Match {
  from: Keypoint;
  to: Keypoint;
  /** Its distance against that of the best match elsewhere. Near 1 it says nothing. */
  doubt: number;
}

export interface Placement {
  map: Affine;
  /** How many separate places of the two pictures match there. */
  support: number;
}

function likenessOf(first: Float32Array, second: Float32Array): number {
  let product = 0;
  for (let at = 0; at < first.length; at++) product += first[at] * second[at];
  return product;
}

const isSamePlace = (first: Keypoint, second: Keypoint) =>
  distance(first, second) < SLACK * Math.max(first.scale, second.scale);

function matchOf(from: Keypoint, others: Keypoint[]): Match {
  const likenesses = new Float32Array(others.length);
  let best = 0;
  for (let at = 0; at < others.length; at++) {
    likenesses[at] = likenessOf(from.description, others[at].description);
    best = Math.max(best, likenesses[at]);
  }
  const to = others[likenesses.indexOf(best)];
  let rival = 0;
  for (let at = 0; at < others.length; at++) {
    if (likenesses[at] > rival && !isSamePlace(to, others[at])) rival = likenesses[at];
  }
  return { from, to, doubt: (1 - best) / (1 - rival) };
}

/** Likeliest first, and each place once, though it is found at several scales. */
function matchesOf(ours: Keypoint[], theirs: Keypoint[]): Match[] {
  const all = [true, false].flatMap((isBright) => {
    const [starts, ends] = [ours, theirs].map((points) =>
      points.filter((point) => point.isBright === isBright),
    );
    return ends.length > 0 ? starts.map((start) => matchOf(start, ends)) : [];
  });
  const kept: Match[] = [];
  for (const match of all.sort((first, second) => first.doubt - second.doubt)) {
    const repeats = ({ from, to }: Match) =>
      isSamePlace(from, match.from) && isSamePlace(to, match.to);
    if (kept.length < MOST_MATCHES && !kept.some(repeats)) kept.push(match);
  }
  return kept;
}

function supportersOf(map: Affine, matches: Match[]): Match[] {
  const scale = scaleOf(map);
  return matches.filter(
    ({ from, to }) =>
      distance(moved(from, map), to) < SLACK * to.scale &&
      Math.abs(Math.log((scale * from.scale) / to.scale)) < Math.log(SCALE_SLACK),
  );
}

/** Where the points of one picture lie in another. Some placement is found for any two with detail. */
export function findPlacement(from: Keypoint[], to: Keypoint[]): Placement | undefined {
  const matches = matchesOf(from, to);
  const proposing = matches.slice(0, PROPOSING_MATCHES);
  let best: Match[] = [];
  for (const [at, first] of proposing.entries()) {
    for (const second of proposing.slice(0, at)) {
      const supporters = supportersOf(fitSimilarity([first, second]), matches);
      if (supporters.length > best.length) best = supporters;
    }
  }
  const fit = (pairs: Match[]) =>
    (pairs.length < ENOUGH_TO_STRETCH ? fitSimilarity : fitAffine)(pairs);
  for (let round = 0; round < REFINEMENTS && best.length > 1; round++)
    best = supportersOf(fit(best), matches);
  return best.length > 1 ? { map: fit(best), support: best.length } : undefined;
}
