import type { RestorationRow } from "@/db/schema";
import type { ResultOption } from "@/lib/domain/restorations";
import { type Adjustments, framingOf, isAdjusted, toningOf } from "@/lib/domain/studio/adjustments";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { adjustedCopy } from "@/lib/imaging/render/adjust";
import { sha256 } from "@/lib/runtime/secrets";
import { collectBytes } from "@/lib/runtime/streams";
import { fileOf, JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { resultKey } from "@/lib/use-cases/files/storage-keys";
import { stemOf } from "@/lib/use-cases/restorations/result-files";
import { findAppliedEdits } from "./find-touch-up";

/** A web copy with adjustments made as it is served. */
export function adjustedFile(file: ServedFile, adjustments: Adjustments): ServedFile {
  if (!isAdjusted(adjustments)) return file;
  return {
    ...file,
    tag: sha256(file.tag + JSON.stringify([framingOf(adjustments), toningOf(adjustments)])),
    async open() {
      const plain = await collectBytes((await file.open()).stream);
      return fileOf(await adjustedCopy(plain, adjustments));
    },
  };
}

/** An applied result's web copy without its crop and turn. */
export async function wholeCopyOf(
  photo: RestorationRow,
  option: ResultOption,
  isWatermarked: boolean,
): Promise<ServedFile> {
  const { edits = NO_EDITS } = (await findAppliedEdits(photo)) ?? {};
  const copy = isWatermarked ? "watermarked.jpg" : "web.jpg";
  const key = resultKey(photo, option, isAdjusted(framingOf(edits)) ? `whole-${copy}` : copy);
  return serveStored(key, `${stemOf(photo, option)}_${copy}`, JPEG);
}
