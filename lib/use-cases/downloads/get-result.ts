import { getDb } from "@/db/client";
import type { RestorationRow } from "@/db/schema";
import type { ResultOption } from "@/lib/domain/restorations";
import type { ResultQuery } from "@/lib/domain/schemas/photos";
import { readStored } from "@/lib/providers/storage";
import { resultKey } from "@/lib/use-cases/files/storage-keys";
import { findJobOf } from "@/lib/use-cases/restorations/artist-jobs";
import { findPicturedPhoto } from "@/lib/use-cases/restorations/relatives-prints";
import type { TouchUp } from "@/lib/use-cases/studio/find-touch-up";
import { fileOf, JPEG, type ServedFile, serveStored } from "../files/served-file";
import { touchUpDraftKey } from "../files/storage-keys";
import { findTouchUp, hasDraft, whenApplied } from "../studio/find-touch-up";
import { watermarkResult } from "../studio/watermark-touch-up";
import type { Caller } from "../users/logins";
import { restorationNotReady } from "../restorations/find-restoration";
import {
  checkOption,
  needsWatermark,
  type ResultChoice,
  resultFileOf,
  stemOf,
} from "../restorations/result-files";

/** The quick preview of a touch-up whose full-size pictures are still being made. */
function draftFileOf(
  row: RestorationRow,
  touchUp: TouchUp,
  option: ResultOption,
  choice: ResultChoice,
): ServedFile {
  const key = touchUpDraftKey(
    { id: row.id, version: touchUp.version },
    option === "option1" ? "repaired" : "restored",
  );
  const clean = serveStored(key, `${stemOf(row, option)}.jpg`, JPEG);
  if (!needsWatermark(row, choice.watermark)) return clean;
  return {
    fileName: `${stemOf(row, option)}_watermarked.jpg`,
    contentType: JPEG,
    tag: `${clean.tag}-watermarked`,
    open: async () =>
      fileOf(await watermarkResult(await readStored(key), { photo: row, option, touchUp })),
  };
}

export async function getResult(
  caller: Caller,
  id: string,
  query: ResultQuery,
): Promise<ServedFile> {
  const row = await findPicturedPhoto(caller, id, query);
  const option = checkOption(row, query.option);
  if (row.version === 0) throw restorationNotReady();

  if (
    query.format === "original" &&
    query.size === "full" &&
    !needsWatermark(row, query.watermark)
  ) {
    const job = await findJobOf(await getDb(), id);
    if (job?.deliveredFileName)
      return serveStored(
        resultKey(row, option, "upload"),
        job.deliveredFileName,
        `image/${job.deliveredFormat}`,
      );
  }
  if (query.download || query.size === "full")
    return resultFileOf(await whenApplied(row), option, query);
  const touchUp = query.size === "web" ? await findTouchUp(await getDb(), id) : undefined;
  return touchUp && hasDraft(touchUp)
    ? draftFileOf(row, touchUp, option, query)
    : resultFileOf(row, option, query);
}
