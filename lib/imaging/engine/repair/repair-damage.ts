import { markedShare, resizeMask } from "../pixels/masks";
import type { Raster } from "../pixels/raster";
import { between, type OnProgress } from "../progress";
import { borrowGrain } from "./borrow-grain";
import { bridgeWideGaps } from "./bridge-wide-gaps";
import { faceSquares } from "./face-squares";
import { fillDamage } from "./fill-damage";
import { findDamage } from "./find-damage";
import { findFaces } from "./find-faces";
import { highlightLevel } from "./highlight-level";
import { judgeUnmended } from "./judge-unmended";
import { judgingCopy } from "./judging-copy";
import { mendFaces } from "./mend-faces";
import { temperRepairs } from "./temper-repairs";

/** Makes option1 and its damage map. */
export async function repairDamage(image: Raster, onProgress: OnProgress = () => {}) {
  const small = await judgingCopy(image);
  const [highlight, faces] = await Promise.all([highlightLevel(small), findFaces(small)]);
  const found = await findDamage(small, { highlight, faces }, between(onProgress, 0, 0.6));

  const { nearInk } = found;
  const [damageMap, smallRepair] = await Promise.all([
    resizeMask(found.mask, image),
    small === image ? undefined : fillDamage(small, found.mask, { nearInk }),
  ]);
  const repaired = await fillDamage(image, damageMap, {
    prepare: smallRepair && bridgeWideGaps(image, smallRepair, found.mask),
    nearInk,
    onProgress: between(onProgress, 0.6, 1),
  });
  if (found.marks > 0) {
    // A crack can hide a face or break it in two, so faces are sought again without it.
    const squares = faceSquares(await findFaces(smallRepair ?? repaired), small, image);
    await mendFaces({ original: image, filled: repaired, damageMap }, squares);
  }
  borrowGrain(image, repaired, damageMap);
  temperRepairs(image, repaired, damageMap, found.strengths);

  return {
    repaired,
    damageMap,
    repair: { share: markedShare(damageMap), marks: found.marks },
    unmended: judgeUnmended(found.mask, faces),
  };
}
