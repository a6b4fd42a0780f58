import type { RestorationReport } from "@/lib/domain/results/report";
import { copyRaster } from "@/lib/imaging/pixels/raster";
import { damageChance } from "./detect/damage-chance";
import { decide } from "./detect/decide";
import { mendPhoto } from "./fill/mend-photo";
import { judgeRepair } from "./judge/judge-repair";
import { markedShare, maskAbove } from "../pixels/masks";
import { type Raster, resize } from "../pixels/raster";
import { type Look, lookAt } from "./look-at";
import type { OnProgress } from "./progress";

export interface Repair {
  repaired: Raster;
  damageMap: Raster;
  /** The detector's chances, at a smaller size. */
  chance: Raster;
  report: Pick<RestorationReport, "repair" | "unmended" | "verdict" | "suggestions" | "usedDinov2">;
}

interface RepairOptions {
  look?: Look;
  onProgress?: OnProgress;
}

/** Makes option1 and its damage map. */
export async function repairDamage(
  image: Raster,
  { look, onProgress = () => {} }: RepairOptions = {},
): Promise<Repair> {
  const seen = look ?? (await lookAt(image));
  const { small, description } = seen;
  const chance = await damageChance(seen);
  const decision = decide(chance);
  onProgress(0.4);

  const damage = await resize(decision.damage, image, "linear");
  const fill = await mendPhoto(copyRaster(image), damage);
  const damageMap = maskAbove(damage, 1);
  onProgress(1);

  const report = {
    repair: { share: markedShare(damageMap), marks: decision.marks },
    ...(await judgeRepair({ photo: small, chance, decision, fill })),
    usedDinov2: description !== null,
  };
  return { repaired: fill.picture, damageMap, chance, report };
}
