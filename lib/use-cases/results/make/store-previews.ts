import type { PhotoRow, VersionRow } from "@/db/schema";
import type { ResultOption } from "@/lib/domain/results/options";
import { adjustmentsFor, framingOf, isAdjusted, toningOf } from "@/lib/domain/studio/adjustments";
import { type Edits, NO_EDITS } from "@/lib/domain/studio/edits";
import { colourWatermarkedCopy } from "@/lib/imaging/previews/watermark";
import { makeThumbnail, SIDES } from "@/lib/imaging/previews/web-copy";
import { adjustedCopy } from "@/lib/imaging/render/adjust";
import type { RenderedFile } from "@/lib/imaging/render/file-writer";
import { getStorage } from "@/lib/providers/storage";
import {
  damageMapKey,
  type ResultCopy,
  resultKey,
  type ResultVersion,
} from "@/lib/use-cases/files/storage-keys";
import { watermarkRebuilt, watermarkResult } from "./watermark";

/** What previews are rendered as. Adjustments come after the watermark. */
export const PREVIEW_FORMATS = ["unadjusted"] as const;

/** Options that are one picture, in one version. */
export interface Shelf extends ResultVersion {
  options: ResultOption[];
}

export async function putCopy(shelf: Shelf, copy: ResultCopy, bytes: Uint8Array): Promise<void> {
  for (const option of shelf.options) await getStorage().put(resultKey(shelf, option, copy), bytes);
}

/** Stores a copy as it is adjusted and, for the tools, also without its crop and turn. */
export async function putAdjusted(
  shelf: Shelf,
  copy: "web.jpg" | "watermarked.jpg",
  plain: Uint8Array,
  edits: Edits,
): Promise<Uint8Array> {
  const adjustments = adjustmentsFor(shelf.options[0], edits);
  const adjusted = await adjustedCopy(plain, adjustments);
  await putCopy(shelf, copy, adjusted);
  if (isAdjusted(framingOf(adjustments)))
    await putCopy(shelf, `whole-${copy}`, await adjustedCopy(plain, toningOf(adjustments)));
  return adjusted;
}

/** Stores a picture's clean and watermarked web copies, and their thumbnails. */
export async function storePreview(
  shelf: Shelf,
  plain: { web: Uint8Array; watermarked: Uint8Array },
  edits = NO_EDITS,
): Promise<void> {
  const kinds = [
    [plain.web, "web.jpg", "thumb.jpg"],
    [plain.watermarked, "watermarked.jpg", "watermarked-thumb.jpg"],
  ] as const;
  await Promise.all(
    kinds.map(async ([picture, copy, thumbnail]) => {
      const adjusted = await putAdjusted(shelf, copy, picture, edits);
      await putCopy(shelf, thumbnail, await makeThumbnail(adjusted, SIDES.thumb));
    }),
  );
}

export async function storeRebuiltPreview(made: VersionRow, web: Uint8Array): Promise<void> {
  await storePreview(
    { id: made.restorationId, version: made.version, options: ["rebuilt"] },
    { web, watermarked: await watermarkRebuilt(web, made) },
    made.edits ?? undefined,
  );
}

/** Watermarks and stores all that the engine has rendered for a version. */
export async function storePreviews(
  photo: PhotoRow,
  made: VersionRow,
  files: RenderedFile[],
  damageMap: Uint8Array,
): Promise<void> {
  const result = { id: photo.id, version: made.version };
  // First, since the watermarks read it.
  await getStorage().put(damageMapKey(result), damageMap);
  const mark = ({ options: [option], bytes }: RenderedFile): Promise<Buffer> =>
    watermarkResult(bytes, { photo, option, made });
  const enhanced = files.find(({ options }) => options.includes("option3"))!;
  const enhancedMark = mark(enhanced);

  async function watermarkedOf(file: RenderedFile): Promise<Buffer> {
    if (file.options.includes("colour"))
      return colourWatermarkedCopy(await enhancedMark, enhanced.bytes, file.bytes);
    return file === enhanced ? enhancedMark : mark(file);
  }
  await Promise.all(
    files.map(async (file) =>
      file.options.includes("rebuilt")
        ? storeRebuiltPreview(made, file.bytes)
        : storePreview(
            { ...result, options: file.options },
            { web: file.bytes, watermarked: await watermarkedOf(file) },
            made.edits ?? undefined,
          ),
    ),
  );
}
