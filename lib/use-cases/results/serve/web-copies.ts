import { getDb } from "@/db/client";
import type { PhotoRow } from "@/db/schema";
import type { ResultOption } from "@/lib/domain/results/options";
import { framingOf, isAdjusted } from "@/lib/domain/studio/adjustments";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { adjustedFile } from "@/lib/use-cases/files/adjusted-file";
import { JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { originalKey, resultKey } from "@/lib/use-cases/files/storage-keys";
import { findVersion } from "@/lib/use-cases/results/records/result-versions";
import { stemOf } from "./result-files";

/** With `isWhole`, it comes without its crop and turn. */
export async function webCopyOf(
  photo: PhotoRow,
  option: ResultOption,
  { isWatermarked = false, isWhole = false } = {},
): Promise<ServedFile> {
  const made = await findVersion(await getDb(), photo);
  const copy = isWatermarked ? "watermarked.jpg" : "web.jpg";
  const needsWholeCopy = isWhole && isAdjusted(framingOf(made?.edits ?? NO_EDITS));
  const file = serveStored(
    resultKey(photo, option, needsWholeCopy ? `whole-${copy}` : copy),
    `${stemOf(photo, option)}${isWatermarked ? "_watermarked" : ""}.jpg`,
    JPEG,
  );
  // A sharper copy comes with the full sizes.
  return { ...file, tag: `${file.tag}-${made?.fullSize}` };
}

/** A copy of the original, cropped and turned like the result. */
export async function framedLike(
  photo: PhotoRow,
  original = serveStored(originalKey(photo.id, "web.jpg"), "before.jpg", JPEG),
): Promise<ServedFile> {
  const made = await findVersion(await getDb(), photo);
  return adjustedFile(original, framingOf(made?.edits ?? NO_EDITS));
}
