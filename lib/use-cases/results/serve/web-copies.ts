import { getDb } from "@/db/client";
import type { PhotoRow } from "@/db/schema";
import type { ResultOption } from "@/lib/domain/results/options";
import { adjustmentsFor, framingOf, isAdjusted } from "@/lib/domain/studio/adjustments";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { adjustedFile } from "@/lib/use-cases/files/adjusted-file";
import { JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { hostedKey, originalKey, resultKey } from "@/lib/use-cases/files/storage-keys";
import { findTryOf } from "@/lib/use-cases/results/records/generated";
import { findVersion } from "@/lib/use-cases/results/records/result-versions";
import { markedIfRebuilt, stemOf } from "./result-files";

/** With `isWhole`, it comes without its crop and turn. */
export async function webCopyOf(
  photo: PhotoRow,
  option: ResultOption,
  { isWatermarked = false, isWhole = false } = {},
): Promise<ServedFile> {
  const made = await findVersion(await getDb(), photo);
  const copy = isWatermarked ? "watermarked.jpg" : "web.jpg";
  const needsWholeCopy =
    isWhole && isAdjusted(framingOf(adjustmentsFor(option, made?.edits ?? NO_EDITS)));
  const file = serveStored(
    resultKey(photo, option, needsWholeCopy ? `whole-${copy}` : copy),
    `${stemOf(photo, option)}${isWatermarked ? "_watermarked" : ""}.jpg`,
    JPEG,
  );
  // A sharper copy comes with the full sizes.
  return markedIfRebuilt(option, { ...file, tag: `${file.tag}-${made?.fullSize}` });
}

/** A small copy of the original, in the framing that an option has before its crop and turn. */
export async function originalUnder(
  photo: PhotoRow,
  option: ResultOption,
  size: "web" | "thumb" = "web",
): Promise<ServedFile> {
  if (option !== "rebuilt")
    return serveStored(originalKey(photo.id, `${size}.jpg`), "before.jpg", JPEG);
  const rebuild = await findTryOf(photo);
  return serveStored(hostedKey(rebuild, "before.jpg"), "before.jpg", JPEG);
}

/** That copy, or one made from it, cropped and turned like the option. */
export async function framedLike(
  photo: PhotoRow,
  option: ResultOption,
  original?: ServedFile,
): Promise<ServedFile> {
  const made = await findVersion(await getDb(), photo);
  const framing = framingOf(adjustmentsFor(option, made?.edits ?? NO_EDITS));
  return adjustedFile(original ?? (await originalUnder(photo, option)), framing);
}
