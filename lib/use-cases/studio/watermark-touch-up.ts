import type { RestorationRow } from "@/db/schema";
import type { ResultOption } from "@/lib/domain/restorations";
import type { CloseUpBox } from "@/lib/domain/studio/close-ups";
import { makeBlendedCopy } from "@/lib/imaging/previews/watermark";
import { type PreviewSource, SIDES } from "@/lib/imaging/previews/web-copy";
import { type Content, contentSharesOf } from "@/lib/imaging/studio/pattern-shares";
import { readStored } from "@/lib/providers/storage";
import { readShopIdentity } from "@/lib/use-cases/shop-identity";
import { damageMapKey } from "../files/storage-keys";
import { watermark, watermarkSeed, watermarkSubject } from "../restorations/store-pictures";
import type { EditedVersion } from "./find-touch-up";

export interface ShownResult {
  photo: RestorationRow;
  option: ResultOption;
  /** The edits in the picture, which need not be the latest. */
  touchUp: EditedVersion | undefined;
  closeUp?: { id: string; box: CloseUpBox };
}

/** Watermarks a result so that no edit shows its pattern over pixels that the customer has. */
export async function watermarkResult(
  source: PreviewSource,
  { photo, option, touchUp, closeUp }: ShownResult,
): Promise<Buffer> {
  const id = closeUp?.id ?? photo.id;
  const { strokes = [], colourStrength = 100 } = touchUp?.edits ?? {};
  const isNearerOriginal =
    strokes.some(({ brush }) => brush === "keep") || (option !== "option1" && colourStrength < 100);
  if (!touchUp || !isNearerOriginal)
    return watermark(source, watermarkSubject(id, option), SIDES.watermarked);

  const subjects: Record<Content, string> = {
    repaired: watermarkSubject(id, "option1"),
    restored: watermarkSubject(id, "option2"),
    original: `${id}:original`,
    correctedDamage: `${id}:kept`,
  };
  const view = {
    photo,
    box: closeUp?.box,
    strokes,
    colourStrength: option === "option1" ? 0 : colourStrength,
    damageMap: await readStored(damageMapKey({ id: photo.id, version: touchUp.baseVersion })),
  };
  const options = { maxSide: SIDES.watermarked, text: (await readShopIdentity()).name };
  return makeBlendedCopy(source, options, async (size) =>
    Object.entries(await contentSharesOf(view, size)).map(([content, shares]) => ({
      seed: watermarkSeed(subjects[content as Content]),
      shares,
    })),
  );
}
