import type { PhotoRow, VersionRow } from "@/db/schema";
import type { ResultOption } from "@/lib/domain/results/options";
import type { CropBox } from "@/lib/domain/studio/adjustments";
import type { CloseUpBox } from "@/lib/domain/studio/close-ups";
import { NO_EDITS, type Stroke, strokesOf } from "@/lib/domain/studio/edits";
import { OWN_PICTURE } from "@/lib/domain/studio/hosted";
import { getSecret } from "@/lib/env";
import type { Raster } from "@/lib/imaging/pixels/raster";
import {
  makeBlendedCopy,
  makeWatermarkedCopy,
  type WatermarkOptions,
} from "@/lib/imaging/previews/watermark";
import { type PreviewSource, SIDES } from "@/lib/imaging/previews/web-copy";
import { watermarkCopies } from "@/lib/imaging/studio/copy/copied-watermark";
import {
  type Content,
  contentSharesOf,
  likenessShares,
  readTakenBack,
} from "@/lib/imaging/studio/pattern-shares";
import { readStored } from "@/lib/providers/storage";
import { sign } from "@/lib/runtime/secrets";
import { damageMapKey, resultKey } from "@/lib/use-cases/files/storage-keys";
import { findShownTry } from "@/lib/use-cases/results/records/generated";
import { readShopIdentity } from "@/lib/use-cases/shop-identity";
import { readBackdropFiles } from "./groundwork";
import { baseOf, readMapIfTakenBack } from "./read-recipe";

/**
 * Each kind of content has its own pattern. option1 is mostly the original, against which its
 * pattern can be read off. The other options look alike and share one, or averaging would weaken it.
 */
const SUBJECT_ENDINGS: Record<Content, string> = {
  repaired: ":option1",
  restored: "",
  original: ":original",
  correctedDamage: ":kept",
  evened: ":evened",
};

interface ShownResult {
  photo: PhotoRow;
  option: ResultOption;
  made: VersionRow;
  closeUp?: { id: string; box: CloseUpBox };
}

/** The pattern comes from a secret, so nobody can draw it again and subtract it. */
function seedOf(id: string, content: Content): string {
  return sign(getSecret(), `watermark:${id}${SUBJECT_ENDINGS[content]}`);
}

async function letteringOf(faces?: CropBox[]): Promise<Omit<WatermarkOptions, "seed">> {
  return { maxSide: SIDES.watermarked, faces, text: (await readShopIdentity()).name };
}

export async function watermark(
  source: PreviewSource,
  id: string,
  content: Content,
  faces?: CropBox[],
): Promise<Buffer> {
  return makeWatermarkedCopy(source, { ...(await letteringOf(faces)), seed: seedOf(id, content) });
}

/**
 * She has the picture that she brought, and can read off what lies over it. So Rebuilt shares no
 * pattern with another option, and what its faces take from the print has one of its own.
 */
export async function watermarkRebuilt(source: PreviewSource, made: VersionRow): Promise<Buffer> {
  const { id, restorationId, provider, faces } = await findShownTry(made);
  // One picture can be brought many times, and the median of its previews would be clean.
  const subject = provider === OWN_PICTURE ? `${restorationId}:brought` : id;
  const putBack = faces.filter(({ outcome }) => outcome === "put_back").map(({ box }) => box);
  const lettering = await letteringOf(faces.map(({ box }) => box));
  return makeBlendedCopy(source, lettering, async (size) => {
    const shares = likenessShares(putBack, (made.edits ?? NO_EDITS).likeness, size);
    return [
      { seed: seedOf(subject, "original"), shares: shares.map((share) => 255 - share) },
      { seed: seedOf(subject, "restored"), shares },
    ];
  });
}

async function takenBackIn({ photo, made }: ShownResult): Promise<Raster | undefined> {
  const editedMap = await readMapIfTakenBack(made);
  return editedMap && readTakenBack(await readStored(damageMapKey(baseOf(made))), editedMap, photo);
}

function patternIdOf({ photo, option, made, closeUp }: ShownResult): string {
  // A picture and its negative under one pattern would add up to that pattern.
  const isFlipped =
    option !== "option1" && made.edits?.isNegative === !photo.report?.colour.wasNegative;
  return (closeUp?.id ?? photo.id) + (isFlipped ? ":flipped" : "");
}

const isThoroughMend = ({ brush, isGentle }: Stroke): boolean => brush === "mend" && !isGentle;

async function watermarkByContent(
  source: PreviewSource,
  shown: ShownResult,
  strokes: Stroke[],
  backdrop?: Uint8Array,
): Promise<Buffer> {
  const { photo, option, made, closeUp } = shown;
  const { colourStrength } = made.edits ?? NO_EDITS;
  const isCorrected = option !== "option1";
  const id = patternIdOf(shown);
  // A close-up of an eye would otherwise be a clean piece at full size.
  const faces = closeUp ? [] : photo.report?.faces;
  const isNearerOriginal =
    strokes.some(({ brush }) => brush === "keep") || (isCorrected && colourStrength < 100);
  const isSmoothed = backdrop || strokes.some(isThoroughMend);
  if (!isNearerOriginal && !isSmoothed)
    return watermark(source, id, isCorrected ? "restored" : "repaired", faces);

  const view = {
    photo,
    box: closeUp?.box,
    strokes,
    colourStrength: isCorrected ? colourStrength : 0,
    damageMap: await readStored(damageMapKey(baseOf(made))),
    takenBack: await takenBackIn(shown),
    backdrop,
  };
  return makeBlendedCopy(source, await letteringOf(faces), async (size) =>
    Object.entries(await contentSharesOf(view, size)).map(([content, shares]) => ({
      seed: seedOf(id, content as Content),
      shares,
    })),
  );
}

/**
 * Watermarks a result so that no edit shows its pattern over pixels that the customer has, or moves
 * the picture from under it. A close-up must also go through `hideCopies`.
 */
export async function watermarkResult(source: PreviewSource, shown: ShownResult): Promise<Buffer> {
  const { photo, option, made, closeUp } = shown;
  const { strokes, isBackdropEvened } = made.edits ?? NO_EDITS;
  const isEvened = isBackdropEvened && option !== "option1";
  const backdrop = isEvened ? (await readBackdropFiles(baseOf(made)))?.backdrop : undefined;
  const asShown = (picture: PreviewSource) => watermarkByContent(picture, shown, strokes, backdrop);
  if (closeUp || strokesOf("copy", strokes).length === 0) return asShown(source);
  const uncopied = await readStored(resultKey(baseOf(made), option, "web.jpg"));
  // A copy shows its source as it was before the evening, so it must bring the letters from then.
  const unmended = strokes.filter((stroke) => !isThoroughMend(stroke));
  const beforeSmoothing =
    backdrop || unmended.length < strokes.length
      ? (picture: PreviewSource) => watermarkByContent(picture, shown, unmended)
      : undefined;
  const asSmoothed = (picture: PreviewSource) =>
    watermark(picture, patternIdOf(shown), "evened", photo.report?.faces);
  const painted = { photo, strokes, takenBack: await takenBackIn(shown) };
  return watermarkCopies(source, uncopied, painted, { asShown, beforeSmoothing, asSmoothed });
}
