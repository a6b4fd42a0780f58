import type { RestorationReport } from "@/lib/domain/results/report";
import { markedShare, maskAbove } from "../pixels/masks";
import { copyRaster, type Raster } from "../pixels/raster";
import { damageChance } from "./detect/damage-chance";
import { decide, type Decision } from "./detect/decide";
import { markFeederLines } from "./detect/feeder-lines";
import type { Sitters } from "./detect/spare-features";
import { findFaces } from "./faces/find-faces";
import { fillDamage } from "./fill/fill-damage";
import { leftBy, type Remains, repaintedBy } from "./judge/remains";
import { suggestionsFor, visibleDoubts } from "./judge/suggestions";
import { type Look, lookAt } from "./look-at";
import type { OnProgress } from "./progress";

/** option1 and its damage map, of one size. */
export interface Layers {
  repaired: Raster;
  damageMap: Raster;
}

export interface Repair
  extends Layers, Pick<Remains, "left" | "repainted" | "faces">, Pick<Decision, "evidence"> {
  /** The detector's. */
  chance: Raster;
  /** What the filler was told: 0 where the photo is sound, and elsewhere how sure the damage is. */
  certainty: Raster;
  report: Pick<RestorationReport, "repair" | "suggestions" | "usedDinov2">;
}

interface Foreknowledge extends Pick<Sitters, "people" | "isNegative"> {
  look?: Look;
  onProgress?: OnProgress;
}

/** Finds and mends the damage of a picture that is no larger than a preview. */
export async function repairDamage(
  picture: Raster,
  { look, people, isNegative, onProgress = () => {} }: Foreknowledge = {},
): Promise<Repair> {
  const seen = look ?? (await lookAt(picture));
  const chance = await damageChance(seen);
  const faces = await findFaces(seen.small, isNegative);
  const usedDinov2 = seen.description !== null;
  const decision = decide(chance, { photo: seen.small, faces, people, isNegative }, usedDinov2);
  // Only now, or a doubtful thing that a line crosses would go with it.
  const { feederLines = [] } = seen;
  markFeederLines(decision.damage, feederLines);
  onProgress(0.5);

  const { damage: certainty, marks, evidence } = decision;
  const fill = await fillDamage(copyRaster(picture), certainty, { faces });
  const damageMap = maskAbove(certainty, 1);
  onProgress(1);

  const doubts = visibleDoubts(decision.doubts, seen.small);
  const remains = { left: leftBy(doubts, chance), repainted: repaintedBy(fill, certainty), faces };
  const report = {
    repair: { share: markedShare(damageMap), marks: marks + feederLines.length },
    suggestions: suggestionsFor(doubts, chance),
    usedDinov2,
  };
  return { repaired: fill.picture, damageMap, chance, certainty, evidence, ...remains, report };
}
