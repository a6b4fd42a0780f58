import { sum } from "@/lib/domain/numbers";
import type { Feature, Place, RestorationReport } from "@/lib/domain/results/report";
import { PLACES } from "@/lib/domain/schemas/restoration-report";
import { longSideOf, type Size } from "@/lib/domain/size";
import { type Face, featuresOf, pixelsOfFace, shareInside } from "@/lib/imaging/engine/faces/face";
import { MARKED, markedShare, regionsOf } from "@/lib/imaging/pixels/masks";
import type { Raster } from "@/lib/imaging/pixels/raster";
import {
  type Cell,
  cellsOf,
  depthOf,
  flawsFrom,
  GUESSED_DEPTH,
  signsOf,
  STEPS_PER_LEVEL,
} from "./flaws";
import type { Remains } from "./remains";
import { showsPerson } from "../people/shows-person";

/** Mean flaws, in levels. They were chosen on real prints with model-labelled verdicts. */
const NOTICEABLE = { inCell: 6.5, inPhoto: 0.5 };
const SPOILING = { inPhoto: 1.4, inFace: 2.5 };
/** Shares of the photo that are guessed. However close the guess, so much of it is no longer hers. */
const GUESSED = { noticeable: 0.002, spoiling: 0.06 };
/** Shares of a face that are painted anew. */
const OF_FACE = { noticeable: 0.025, spoiling: 0.25 };
/** Shares of an eye, a nose or a mouth that are painted anew. */
const OF_FEATURE = { guessed: 0.2, lost: 0.7 };

export type Findings = Pick<RestorationReport, "verdict" | "unmended">;

export function placeOf(index: number, { width, height }: Size): Place {
  const column = Math.floor((3 * (index % width)) / width);
  return PLACES[3 * Math.floor((3 * Math.floor(index / width)) / height) + column];
}

/** The features of which more than that share is marked. */
function featuresUnder(face: Face, mask: Raster, share: number): ReturnType<typeof featuresOf> {
  return featuresOf(face).filter(({ outline }) => shareInside(outline, mask) > share);
}

const average = (values: number[]): number => sum(values) / Math.max(values.length, 1);
const inLevels = (steps: number[]): number => average(steps) / STEPS_PER_LEVEL;

/** In levels. Whatever room the people take up, they count as much as the whole photo. */
function flawOfPhoto(cells: Cell[], people: Raster | null): number {
  const onPeople = cells.filter(({ middle }) => people && showsPerson(people, middle));
  const parts = onPeople.length > 0 ? [cells, onPeople] : [cells];
  return average(parts.map((part) => inLevels(part.map(({ mean }) => mean))));
}

/** Flaws that are noticeable only as a whole are named by where they are worst. */
function flawedCells(cells: Cell[], isWholeFlawed: boolean): Cell[] {
  const worst = Math.max(...cells.map(({ mean }) => mean));
  return cells.filter(
    ({ mean }) => mean / STEPS_PER_LEVEL > NOTICEABLE.inCell || (isWholeFlawed && mean === worst),
  );
}

function isSpoilt(face: Face, flaws: Raster): boolean {
  return inLevels(pixelsOfFace(face, flaws).map((index) => flaws.data[index])) > SPOILING.inFace;
}

/** A fill can pass for a wall, but not for a part of someone that is as wide as her face, or as large. */
function hasLostPartOfPerson(depth: Raster, guessed: Raster, { faces, people }: Remains): boolean {
  if (!people) return false;
  const reach = Math.max(
    ...faces.map(({ eyeGap }) => eyeGap / 2),
    // The loss may be what hides her face from the finder.
    2 * GUESSED_DEPTH * longSideOf(depth),
  );
  return regionsOf(guessed, MARKED).some((loss) => {
    const onPerson = loss.filter((index) => showsPerson(people, index));
    const isLarge = onPerson.length > 0 && loss.length > Math.PI * reach ** 2;
    return isLarge || onPerson.some((index) => depth.data[index] > reach);
  });
}

/** Says how finished the photo is, from the flaws that are expected to remain. */
export function verdictOn(remains: Remains): Findings {
  const { repainted, faces, people } = remains;
  const depth = depthOf(repainted);
  const signs = signsOf(remains, depth);
  const flaws = flawsFrom(signs);
  const cells = cellsOf(flaws);
  const ofPhoto = flawOfPhoto(cells, people);
  const guessed = markedShare(signs.guessed);
  const isWholeFlawed = ofPhoto > NOTICEABLE.inPhoto || guessed > GUESSED.noticeable;
  const flawed = flawedCells(cells, isWholeFlawed).map(({ middle }) => placeOf(middle, flaws));
  const places = PLACES.filter((place) => flawed.includes(place));
  const [guessedFeatures, lostFeatures] = [OF_FEATURE.guessed, OF_FEATURE.lost].map(
    (share): Feature[] => {
      const found = faces.flatMap((face) => featuresUnder(face, repainted, share));
      return [...new Set(found.map(({ feature }) => feature))];
    },
  );
  const ofFace = Math.max(0, ...faces.map((face) => shareInside(face.landmarks.oval, repainted)));

  const isBadlyWorn =
    guessed > GUESSED.spoiling ||
    ofPhoto > SPOILING.inPhoto ||
    hasLostPartOfPerson(depth, signs.guessed, remains);
  const hasSpoiltFace =
    ofFace > OF_FACE.spoiling ||
    lostFeatures.length > 0 ||
    faces.some((face) => isSpoilt(face, flaws));
  const isNearly = places.length > 0 || guessedFeatures.length > 0;
  const mendedState = isNearly ? "nearly_finished" : "finished";
  const state = isBadlyWorn || hasSpoiltFace ? "needs_artist" : mendedState;
  return {
    verdict: { state, places, guessedFeatures, lostFeatures },
    unmended: {
      largeLoss: isBadlyWorn || guessed > GUESSED.noticeable,
      damageAcrossFace: hasSpoiltFace || ofFace > OF_FACE.noticeable,
    },
  };
}
