import { distance } from "@/lib/domain/prepare/geometry";
import { longSideOf } from "@/lib/domain/size";
import type { GuideFindings, Place } from "@/lib/domain/results/report";
import { PLACES } from "@/lib/domain/schemas/restoration-report";
import { findFaces } from "@/lib/imaging/engine/faces/find-faces";
import { boxOfFace, pixelsOfFace } from "@/lib/imaging/engine/faces/face";
import { featuresUnder, OF_FEATURE, placeOf } from "@/lib/imaging/engine/judge/verdict";
import { inShares } from "@/lib/imaging/pixels/tiles";
import { fieldOf, localMean } from "@/lib/imaging/pixels/fields";
import {
  erode,
  forEachMarked,
  grow,
  markBox,
  markedShare,
  maskOf,
  maskWhere,
  unionOf,
} from "@/lib/imaging/pixels/masks";
import { boxAround, widened } from "@/lib/imaging/pixels/outlines";
import { edgeSharpness, quantile } from "@/lib/imaging/pixels/measure";
import { areaOf, blur, copyRaster, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import { departures, findInventions, findOtherShapes, isSameFace } from "./compare";
import { lineUp } from "./line-up";
import { matchTone } from "./match-tone";

/** Generative pictures hold no more detail than this. */
export const GUIDE_SIDE = 1200;
/** In levels: how far a mark stands out from the guide where the detector was doubtful, and where it was not. */
const DEPARTURE = { suspected: 8, unsuspected: 22 };
/** The detector's chance, of 255, from which a place is suspected. A face needs far more. */
const SUSPECTED = { face: 70, elsewhere: 8 };
const CROWDED = 0.15;
/** A ninth of the picture is named when this share of it is damage that the guide could not mend. */
const NOTICEABLE_REJECTION = 0.01;

/** The print and the engine's work on it, all of one size. */
export interface GuidedPrint {
  original: Raster;
  repaired: Raster;
  /** With the customer's Mend strokes, and without her Keep strokes. */
  damage: Raster;
  chance: Raster;
  /** Marks what must stay as it is. */
  kept?: Raster;
}

export type FittedGuide =
  | { picture: Raster; area: Raster; findings: GuideFindings }
  | { failure: "misaligned" | "unfilled" };

/** A generated picture is crisper than an old print, and a crisp patch would show. */
async function asSoftAs(print: Raster, guide: Raster): Promise<Raster> {
  const excess = edgeSharpness(guide) / edgeSharpness(print);
  return excess > 1.1 ? blur(guide, Math.min(1.4, 1.6 * (excess - 0.8))) : guide;
}

/** Whether the guide is nearer to the damage than to its repair. */
function showsTheDamage({ original, repaired, damage }: GuidedPrint, guide: Raster): boolean {
  let [fromDamage, fromRepair] = [0, 0];
  forEachMarked(damage, (index) => {
    const [level, was, mended] = [guide, original, repaired].map(({ data }) =>
      lumaAt(data, index * 3),
    );
    fromDamage += Math.abs(was - mended) * Math.abs(level - was);
    fromRepair += Math.abs(was - mended) * Math.abs(level - mended);
  });
  return fromDamage < 0.5 * fromRepair;
}

/** Cracks and specks are sparse. Where much departs at once, the guide has redrawn a border, a pattern or hair. */
function withoutCrowds(found: Raster, damage: Raster): Raster {
  const density = localMean(
    fieldOf(found, (index) => (found.data[index] > damage.data[index] ? 1 : 0)),
    fieldOf(found, () => 1),
    Math.max(4, Math.round(longSideOf(found) / 100)),
  );
  const crowds = grow(
    maskWhere(found, (index) => density.values[index] > CROWDED),
    Math.round(longSideOf(found) / 100),
  );
  return maskWhere(found, (index) => found.data[index] > crowds.data[index]);
}

/**
 * Damage is what the print has and the guide lacks. Redrawing is the other way round, or changes
 * both, so a departure counts only where the print is the busier of the two. On a face it counts
 * only where the detector had its doubts too.
 */
function findMoreDamage(
  { original, chance, damage }: GuidedPrint,
  guide: Raster,
  faces: Raster,
): Raster {
  const [ours, theirs] = [departures(original, guide), departures(guide, original)];
  const everywhere = fieldOf(original, () => 1);
  const [ourMean, theirMean] = [ours, theirs].map(
    (field) => localMean(field, everywhere, 6).values,
  );
  const usual = quantile(ours.values.filter((_, at) => at % 17 === 0).sort(), 0.7);
  const found = maskWhere(original, (index) => {
    const departure = ours.values[index] - usual;
    if (faces.data[index])
      return chance.data[index] >= SUSPECTED.face && departure > DEPARTURE.suspected;
    const isBusier = ourMean[index] > theirMean[index];
    if (chance.data[index] >= SUSPECTED.elsewhere)
      return departure > DEPARTURE.suspected * (isBusier ? 1 : 2);
    return departure > DEPARTURE.unsuspected && ourMean[index] > 2 * theirMean[index];
  });
  return withoutCrowds(found, damage);
}

function placesOf(rejected: Raster): Place[] {
  const counts = new Map<Place, number>();
  forEachMarked(rejected, (index) =>
    counts.set(placeOf(index, rejected), (counts.get(placeOf(index, rejected)) ?? 0) + 1),
  );
  return PLACES.filter(
    (place) => (counts.get(place) ?? 0) > (NOTICEABLE_REJECTION * areaOf(rejected)) / PLACES.length,
  );
}

/** Brings a generated restoration to the print's place and tone, and finds where to take it: only at damage. */
export async function fitGuide(print: GuidedPrint, guide: Raster): Promise<FittedGuide> {
  const { original, repaired, damage, kept } = print;
  const reach = Math.max(4, Math.round(longSideOf(original) / 70));
  const linedUp = await lineUp(repaired, guide, grow(erode(damage, 3), 4));
  if (!linedUp) return { failure: "misaligned" };
  const picture = await asSoftAs(repaired, linedUp.picture);
  const rough = copyRaster(picture);
  matchTone(rough, original, unionOf(grow(damage, 2), linedUp.beyond), 4 * reach);
  if (showsTheDamage(print, rough)) return { failure: "unfilled" };

  const ours = await findFaces(repaired);
  const hidden = (await findFaces(rough)).filter((face) =>
    ours.every((other) => distance(face, other) > other.eyeGap),
  );
  const located = [...ours, ...hidden];
  const faces = maskOf(
    original,
    located.map((face) => pixelsOfFace(face, original)),
  );
  const wanted = unionOf(damage, grow(findMoreDamage(print, rough, faces)));
  const distrusted = unionOf(
    unionOf(
      await findInventions(repaired, rough, wanted),
      findOtherShapes(repaired, rough, wanted),
    ),
    linedUp.beyond,
  );
  const strangers = [];
  for (const face of located)
    if (!(await isSameFace(boxOfFace(face, faces), repaired, rough, wanted))) strangers.push(face);
  for (const { landmarks, eyeGap } of strangers)
    markBox(distrusted, boxAround(widened(landmarks.oval, eyeGap / 4), faces));

  const area = maskWhere(
    original,
    (index) => wanted.data[index] > distrusted.data[index] && !kept?.data[index],
  );
  const rejected = maskWhere(
    original,
    (index) => damage.data[index] > 0 && distrusted.data[index] > 0,
  );
  if (markedShare(rejected) > markedShare(area)) return { failure: "misaligned" };
  matchTone(picture, original, unionOf(grow(wanted, 1), linedUp.beyond), reach);

  const lost = maskWhere(
    area,
    (index) =>
      area.data[index] > 0 &&
      Math.abs(lumaAt(picture.data, index * 3) - lumaAt(original.data, index * 3)) >
        DEPARTURE.unsuspected,
  );
  const features = located.flatMap((face) =>
    featuresUnder(face, lost, OF_FEATURE.guessed).map(({ feature, outline }) => ({
      feature,
      box: inShares(boxAround(outline, lost), lost),
    })),
  );
  return {
    picture,
    area,
    findings: {
      features,
      rejectedPlaces: placesOf(rejected),
      hasRejectedFace: strangers.length > 0,
    },
  };
}
