import { sum } from "@/lib/domain/numbers";
import type { Feature, Place, RestorationReport } from "@/lib/domain/results/report";
import { PLACES } from "@/lib/domain/schemas/restoration-report";
import { longSideOf, type Size } from "@/lib/domain/size";
import { type Face, featuresOf, shareInside } from "@/lib/imaging/engine/faces/face";
import { depthInside } from "@/lib/imaging/pixels/depth";
import { MARKED, markedShare, maskAbove } from "@/lib/imaging/pixels/masks";
import { areaOf, type Raster } from "@/lib/imaging/pixels/raster";

/** Deeper in a hole than this share of the long side, a fill is a guess that can be seen. */
const GUESSED_DEPTH = 0.012;
/** Shares of the photo that are guessed, and of a face that are painted anew. */
const GUESSED = { noticeable: 0.002, spoiling: 0.06 };
const OF_FACE = { noticeable: 0.025, spoiling: 0.25 };
const SPOILING_REPAINT = 0.2;
/** In levels, averaged over the photo: marks that were left. */
const LEFT_OVER = { noticeable: 0.05, spoiling: 0.55 };
/** Shares of an eye, a nose or a mouth that are painted anew. */
export const OF_FEATURE = { guessed: 0.2, lost: 0.7 };

/** Planes of one size, in whose pixels the faces are given. */
export interface Remains {
  /** By how many levels each doubtful mark stands out. */
  left: Raster;
  /** Marks where too little of the scan came through to call it uncovered. */
  repainted: Raster;
  /** Largest first. */
  faces: Face[];
  people: Raster | null;
}

export type Findings = Pick<RestorationReport, "verdict" | "unmended">;

export function placeOf(index: number, { width, height }: Size): Place {
  const column = Math.floor((3 * (index % width)) / width);
  return PLACES[3 * Math.floor((3 * Math.floor(index / width)) / height) + column];
}

/** The features of which more than that share is marked. */
export function featuresUnder(
  face: Face,
  mask: Raster,
  share: number,
): ReturnType<typeof featuresOf> {
  return featuresOf(face).filter(({ outline }) => shareInside(outline, mask) > share);
}

/** Each place's levels, averaged over the whole plane. */
function levelsByPlace(plane: Raster): Record<Place, number> {
  const levels = Object.fromEntries(PLACES.map((place) => [place, 0])) as Record<Place, number>;
  for (let index = 0; index < plane.data.length; index++) {
    if (plane.data[index]) levels[placeOf(index, plane)] += plane.data[index] / areaOf(plane);
  }
  return levels;
}

/** A fill can pass for a wall, but not for a part of someone that is as wide as her face. */
function hasLostPartOfPerson(depth: Raster, { faces, people }: Remains): boolean {
  if (!people) return false;
  const reach = Math.max(
    ...faces.map(({ eyeGap }) => eyeGap / 2),
    // The loss may be what hides her face from the finder.
    2 * GUESSED_DEPTH * longSideOf(depth),
  );
  return depth.data.some((steps, index) => steps > reach && people.data[index] > MARKED / 2);
}

/** Says how finished the photo is, from what was left alone and what had to be guessed. */
export function verdictOn(remains: Remains): Findings {
  const { left, repainted, faces } = remains;
  const depth = { ...repainted, data: depthInside(repainted) };
  const guessed = maskAbove(depth, Math.floor(GUESSED_DEPTH * longSideOf(depth)) + 1);
  const [guessedIn, leftIn] = [guessed, left].map(levelsByPlace);
  const places = PLACES.filter(
    (place) =>
      guessedIn[place] / MARKED > GUESSED.noticeable || leftIn[place] > LEFT_OVER.noticeable,
  );
  const [guessedFeatures, lostFeatures] = [OF_FEATURE.guessed, OF_FEATURE.lost].map(
    (share): Feature[] => {
      const found = faces.flatMap((face) => featuresUnder(face, repainted, share));
      return [...new Set(found.map(({ feature }) => feature))];
    },
  );
  const ofFace = Math.max(0, ...faces.map((face) => shareInside(face.landmarks.oval, repainted)));

  const isBadlyWorn =
    markedShare(guessed) > GUESSED.spoiling ||
    markedShare(repainted) > SPOILING_REPAINT ||
    sum(Object.values(leftIn)) > LEFT_OVER.spoiling ||
    hasLostPartOfPerson(depth, remains);
  const hasSpoiltFace = ofFace > OF_FACE.spoiling || lostFeatures.length > 0;
  const isNearly = places.length > 0 || guessedFeatures.length > 0;
  const mendedState = isNearly ? "nearly_finished" : "finished";
  const state = isBadlyWorn || hasSpoiltFace ? "needs_artist" : mendedState;
  return {
    verdict: { state, places, guessedFeatures, lostFeatures },
    unmended: {
      largeLoss: isBadlyWorn || markedShare(guessed) > GUESSED.noticeable,
      damageAcrossFace: hasSpoiltFace || ofFace > OF_FACE.noticeable,
    },
  };
}
