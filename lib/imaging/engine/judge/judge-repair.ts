import { sum } from "@/lib/domain/numbers";
import type { GuideFindings, Place, RestorationReport } from "@/lib/domain/results/report";
import { PLACES } from "@/lib/domain/schemas/restoration-report";
import { longSideOf, type Size } from "@/lib/domain/size";
import { boxAround } from "@/lib/imaging/pixels/outlines";
import { inShares } from "@/lib/imaging/pixels/tiles";
import type { Decision } from "../detect/decide";
import { type Face, featuresOf, shareInside } from "../faces/face";
import { type Fill, PAINTED_ANEW } from "../fill/half-size";
import { depthInside } from "@/lib/imaging/pixels/depth";
import { MARKED, markedShare } from "@/lib/imaging/pixels/masks";
import { areaOf, blankRaster, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { suggestionsFor, visibleDoubts } from "./suggestions";

/** Deeper in a hole than this share of the long side, a fill is a guess that can be seen. */
const GUESSED_DEPTH = 0.012;
/** Shares of the photo, and of a face, beyond which a fill cannot be trusted. */
const TOO_MUCH = { guessed: 0.06, repainted: 0.2, ofFace: 0.25 };
/** Of the photo. A smaller guess is not found at normal size. */
const NOTICEABLE_GUESS = 0.002;
const DAMAGED_FACE_SHARE = 0.025;
/** In levels times pixels for each megapixel: doubtful marks in one place, and in all. */
const LEFT_OVER = { noticeable: 50_000, spoiling: 550_000 };
const GUESSED_FEATURE_SHARE = 0.2;

interface Evidence {
  /** The copy that was judged. The chance, the decision and the faces have its size. */
  photo: Raster;
  chance: Raster;
  decision: Decision;
  fill: Fill;
  faces: Face[];
}

export function placeOf(index: number, { width, height }: Size): Place {
  const column = Math.floor((3 * (index % width)) / width);
  return PLACES[3 * Math.floor((3 * Math.floor(index / width)) / height) + column];
}

/** The features of which much is marked in `repainted`, each with its place in shares of the picture. */
export function lostFeatures(face: Face, repainted: Raster): GuideFindings["features"] {
  return featuresOf(face)
    .filter(({ outline }) => shareInside(outline, repainted) > GUESSED_FEATURE_SHARE)
    .map(({ feature, outline }) => ({
      feature,
      box: inShares(boxAround(outline, repainted), repainted),
    }));
}

async function repaintedPart({ damage }: Decision, fill: Fill): Promise<Raster> {
  const kept = await resize(fill.kept, damage, "linear");
  const repainted = blankRaster(damage, 1);
  for (let index = 0; index < damage.data.length; index++) {
    if (damage.data[index] && kept.data[index] < PAINTED_ANEW) repainted.data[index] = MARKED;
  }
  return repainted;
}

function guessedPixels(repainted: Raster): number[] {
  const deepest = longSideOf(repainted) * GUESSED_DEPTH;
  const guessed: number[] = [];
  depthInside(repainted).forEach((depth, index) => depth > deepest && guessed.push(index));
  return guessed;
}

/** Says how finished the photo is, from what was left alone and what had to be guessed. */
export async function judgeRepair({
  photo,
  chance,
  decision,
  fill,
  faces,
}: Evidence): Promise<Pick<RestorationReport, "verdict" | "suggestions" | "unmended">> {
  const repainted = await repaintedPart(decision, fill);
  const guessed = guessedPixels(repainted);
  const doubts = visibleDoubts(decision.doubts, photo);
  const features = [
    ...new Set(
      faces.flatMap((face) => lostFeatures(face, repainted)).map(({ feature }) => feature),
    ),
  ];
  const ofFace = Math.max(
    0,
    ...faces.map(({ landmarks }) => shareInside(landmarks.oval, repainted)),
  );

  const leftIn = (place: Place) =>
    sum(
      doubts
        .filter(({ mark }) => placeOf(mark[0], photo) === place)
        .map(({ boldness }) => boldness),
    );
  const guessedIn = (place: Place) =>
    guessed.filter((index) => placeOf(index, photo) === place).length / areaOf(photo);
  const places = PLACES.filter(
    (place) => guessedIn(place) > NOTICEABLE_GUESS || leftIn(place) > LEFT_OVER.noticeable,
  );

  const isBadlyWorn =
    guessed.length / areaOf(photo) > TOO_MUCH.guessed ||
    markedShare(repainted) > TOO_MUCH.repainted ||
    sum(PLACES.map(leftIn)) > LEFT_OVER.spoiling;
  const isNearly = places.length > 0 || features.length > 0;
  const state =
    isBadlyWorn || ofFace > TOO_MUCH.ofFace
      ? "needs_artist"
      : isNearly
        ? "nearly_finished"
        : "finished";
  return {
    verdict: { state, places, guessedFeatures: features },
    suggestions: suggestionsFor(doubts, chance),
    unmended: {
      largeLoss: isBadlyWorn || guessed.length / areaOf(photo) > NOTICEABLE_GUESS,
      damageAcrossFace: ofFace > DAMAGED_FACE_SHARE,
    },
  };
}
