import type { PhotoRow } from "@/db/schema";
import type { ResultOption } from "@/lib/domain/photos/photos";
import { framingOf, isAdjusted } from "@/lib/domain/studio/adjustments";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { resultKey } from "@/lib/use-cases/files/storage-keys";
import { stemOf } from "./result-files";
import { findAppliedEdits } from "@/lib/use-cases/results/records/applied-edits";

/** An applied result's web copy without its crop and turn. */
export async function wholeCopyOf(
  photo: PhotoRow,
  option: ResultOption,
  isWatermarked: boolean,
): Promise<ServedFile> {
  const { edits = NO_EDITS } = (await findAppliedEdits(photo)) ?? {};
  const copy = isWatermarked ? "watermarked.jpg" : "web.jpg";
  const key = resultKey(photo, option, isAdjusted(framingOf(edits)) ? `whole-${copy}` : copy);
  return serveStored(key, `${stemOf(photo, option)}_${copy}`, JPEG);
}
