import type { ResultOption } from "@/lib/domain/results/options";
import { type Edits, NO_EDITS } from "@/lib/domain/studio/edits";
import { develop, type Plan } from "@/lib/imaging/engine/develop";
import { type RestoreChoices, restoreScan } from "@/lib/imaging/engine/restore-scan";
import { copyRaster, type Raster } from "@/lib/imaging/pixels/raster";

/** The engine in this thread, with every option kept as pixels. */
export async function restoreImage(image: Raster, choices: Partial<RestoreChoices> = {}) {
  const pictures: Partial<Record<ResultOption, Raster>> = {};
  const { judgement, report } = await restoreScan(copyRaster(image), {
    quality: "full",
    onPicture: (options, picture) => options.forEach((name) => (pictures[name] = { ...picture })),
    ...choices,
  });
  return {
    repaired: pictures.option1!,
    restored: pictures.option2!,
    enhanced: pictures.option3!,
    coloured: pictures.colour,
    plan: judgement.plan,
    report,
  };
}

export type RestoredImage = Awaited<ReturnType<typeof restoreImage>>;

/** The last option that a plan gives: In Color if it has a palette, and else Restored. */
export async function developed(
  repaired: Raster,
  plan: Plan,
  change: Partial<Edits> = {},
): Promise<Raster> {
  const picture = { ...repaired };
  const development = {
    plan,
    edits: { ...NO_EDITS, ...change },
    photo: repaired,
    enhancedSize: repaired,
  };
  await develop(picture, development, "full", () => {});
  return picture;
}
