import type { RestorationReport } from "@/lib/domain/restoration-report";
import { copyRaster } from "@/lib/imaging/pixels/raster";
import { damageChance } from "./detect/damage-chance";
import { decide } from "./detect/decide";
import { describePhoto, patchGridOf } from "./detect/describe-photo";
import type { Wave } from "./descreen/powers";
import { removeScreen } from "./descreen/remove-screen";
import { mendPhoto } from "./fill/mend-photo";
import { judgeRepair } from "./judge/judge-repair";
import { markedShare, maskAbove } from "../pixels/masks";
import { type Raster, resize, shrinkTo } from "../pixels/raster";
import type { OnProgress } from "./progress";

/** A little longer than the detector's finer view. */
const JUDGING_SIDE = 1400;

export interface Repair {
  repaired: Raster;
  damageMap: Raster;
  report: Pick<RestorationReport, "repair" | "unmended" | "verdict" | "suggestions" | "usedDinov2">;
}

interface RepairOptions {
  /** The paper's own pattern, which the detector must not take for damage. */
  screen?: Wave[];
  onProgress?: OnProgress;
}

/** Makes option1 and its damage map. */
export async function repairDamage(
  image: Raster,
  { screen = [], onProgress = () => {} }: RepairOptions = {},
): Promise<Repair> {
  const small = await shrinkTo(removeScreen(image, screen), JUDGING_SIDE);
  const grid = patchGridOf(small);
  const description = await describePhoto(small, grid);
  onProgress(0.3);
  const chance = await damageChance(small, grid, description);
  const decision = decide(chance);
  onProgress(0.55);

  const damage = await resize(decision.damage, image, "linear");
  const fill = await mendPhoto(copyRaster(image), damage);
  const damageMap = maskAbove(damage, 1);
  onProgress(1);

  const report = {
    repair: { share: markedShare(damageMap), marks: decision.marks },
    ...(await judgeRepair({ photo: small, chance, decision, fill })),
    usedDinov2: description !== null,
  };
  return { repaired: fill.picture, damageMap, report };
}
