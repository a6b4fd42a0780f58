import type { PhotoRow } from "@/db/schema";
import type { ResultOption } from "@/lib/domain/photos/photos";
import type { CloseUpBox } from "@/lib/domain/studio/close-ups";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { colourWatermarkedCopy, makeBlendedCopy } from "@/lib/imaging/previews/watermark";
import { type PreviewSource, SIDES } from "@/lib/imaging/previews/web-copy";
import { type Content, contentSharesOf } from "@/lib/imaging/studio/pattern-shares";
import { readStored } from "@/lib/providers/storage";
import { readShopIdentity } from "@/lib/use-cases/shop-identity";
import type { EditedVersion } from "@/lib/use-cases/results/records/applied-edits";
import { damageMapKey } from "@/lib/use-cases/files/storage-keys";
import { watermark, watermarkSeed, watermarkSubject } from "./store-pictures";

export interface ShownResult {
  photo: Pick<PhotoRow, "id" | "width" | "height" | "report">;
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
  const { strokes, colourStrength, isNegative } = touchUp?.edits ?? NO_EDITS;
  // A picture and its negative under one pattern would add up to that pattern.
  const isFlipped = isNegative === !photo.report?.colour.wasNegative && option !== "option1";
  const id = (closeUp?.id ?? photo.id) + (isFlipped ? ":flipped" : "");
  // A close-up of an eye would otherwise be a clean piece at full size.
  const faces = closeUp ? [] : photo.report?.faces;
  const isNearerOriginal =
    strokes.some(({ brush }) => brush === "keep") || (option !== "option1" && colourStrength < 100);
  if (!touchUp || !isNearerOriginal) return watermark(source, watermarkSubject(id, option), faces);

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
  const options = { maxSide: SIDES.watermarked, faces, text: (await readShopIdentity()).name };
  return makeBlendedCopy(source, options, async (size) =>
    Object.entries(await contentSharesOf(view, size)).map(([content, shares]) => ({
      seed: watermarkSeed(subjects[content as Content]),
      shares,
    })),
  );
}

/** Like `watermarkResult`, for any option of the whole photo. `webCopyOf` gives each clean one. */
export async function watermarkOption(
  webCopyOf: (option: ResultOption) => Uint8Array | Promise<Uint8Array>,
  shown: ShownResult,
): Promise<Buffer> {
  if (shown.option !== "colour") return watermarkResult(await webCopyOf(shown.option), shown);
  const plain = await webCopyOf("option2");
  const watermarked = await watermarkResult(plain, { ...shown, option: "option2" });
  return colourWatermarkedCopy(watermarked, plain, await webCopyOf("colour"));
}
