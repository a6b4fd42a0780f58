import { getDb } from "@/db/client";
import type { PhotoRow } from "@/db/schema";
import type { ResultOption } from "@/lib/domain/photos/photos";
import type { ResultQuery } from "@/lib/domain/schemas/photos";
import { adjustmentsFor, toningOf } from "@/lib/domain/studio/adjustments";
import { readStored } from "@/lib/providers/storage";
import { adjustedFile } from "@/lib/use-cases/files/adjusted-file";
import { resultKey } from "@/lib/use-cases/files/storage-keys";
import { findJobOf } from "@/lib/use-cases/photos/artist-jobs";
import { findPicturedPhoto } from "@/lib/use-cases/photos/relatives-prints";
import type { TouchUp } from "@/lib/use-cases/results/make/find-touch-up";
import { watermarkOption } from "@/lib/use-cases/results/make/watermark";
import { wholeCopyOf } from "./whole-copy";
import { fileOf, JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { touchUpDraftKey } from "@/lib/use-cases/files/storage-keys";
import { findTouchUp, hasDraft, whenApplied } from "@/lib/use-cases/results/make/find-touch-up";
import type { Caller } from "@/lib/use-cases/users/logins";
import { photoNotReady } from "@/lib/use-cases/photos/find-photo";
import {
  checkOption,
  needsWatermark,
  type ResultChoice,
  resultFileOf,
  stemOf,
} from "./result-files";

const DRAFT_PICTURES: Partial<Record<ResultOption, "repaired" | "coloured">> = {
  option1: "repaired",
  colour: "coloured",
};

/** The quick preview of a touch-up whose full-size pictures are still being made. */
function draftFileOf(
  row: PhotoRow,
  touchUp: TouchUp,
  option: ResultOption,
  choice: ResultChoice,
): ServedFile {
  const keyOf = (shown: ResultOption): string =>
    touchUpDraftKey({ id: row.id, version: touchUp.version }, DRAFT_PICTURES[shown] ?? "restored");
  const clean = serveStored(keyOf(option), `${stemOf(row, option)}.jpg`, JPEG);
  if (!needsWatermark(row, choice.watermark)) return clean;
  const draftOf = (shown: ResultOption): Promise<Uint8Array> => readStored(keyOf(shown));
  return {
    fileName: `${stemOf(row, option)}_watermarked.jpg`,
    contentType: JPEG,
    tag: `${clean.tag}-watermarked`,
    open: async () => fileOf(await watermarkOption(draftOf, { photo: row, option, touchUp })),
  };
}

async function webCopyOf(
  row: PhotoRow,
  option: ResultOption,
  query: ResultQuery,
): Promise<ServedFile> {
  const touchUp = await findTouchUp(await getDb(), row.id);
  if (touchUp && hasDraft(touchUp)) {
    const adjustments = adjustmentsFor(option, touchUp.edits);
    return adjustedFile(
      draftFileOf(row, touchUp, option, query),
      query.whole ? toningOf(adjustments) : adjustments,
    );
  }
  return query.whole
    ? wholeCopyOf(row, option, needsWatermark(row, query.watermark))
    : resultFileOf(row, option, query);
}

export async function getResult(
  caller: Caller,
  id: string,
  query: ResultQuery,
): Promise<ServedFile> {
  const row = await findPicturedPhoto(caller, id, query);
  const option = checkOption(row, query.option);
  if (row.version === 0) throw photoNotReady();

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
  return query.size === "web" ? webCopyOf(row, option, query) : resultFileOf(row, option, query);
}
