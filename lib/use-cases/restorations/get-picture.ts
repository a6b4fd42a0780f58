import { getDb } from "@/db/client";
import type { RestorationRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { fileStem } from "@/lib/domain/file-names";
import {
  defaultOption,
  OPTION_DETAILS,
  optionsOf,
  type ResultOption,
} from "@/lib/domain/restorations";
import type { OriginalQuery, ResultQuery } from "@/lib/domain/schemas/photos";
import { readStored } from "@/lib/providers/storage";
import { fileOf, type ServedFile, serveStored } from "../files/served-file";
import { originalKey, type ResultCopy, resultKey } from "../files/storage-keys";
import { findTouchUp, hasDraft, whenApplied } from "../studio/find-touch-up";
import { draftKey } from "../studio/studio-keys";
import type { Caller } from "../users/logins";
import { findVisibleRestoration } from "./find-restoration";
import { SIDES, watermark, watermarkSubject } from "./store-pictures";

const JPEG = "image/jpeg";

export function uploadedFileOf(row: RestorationRow): ServedFile {
  return serveStored(
    originalKey(row.id, "upload"),
    row.preparation?.uploadName ?? row.originalFileName,
    `image/${row.originalFormat}`,
  );
}

export async function getOriginal(
  caller: Caller,
  id: string,
  query: OriginalQuery,
): Promise<ServedFile> {
  const row = await findVisibleRestoration(caller, id);
  if (query.download && !query.watermark) return uploadedFileOf(row);

  const stem = fileStem(row.originalFileName);
  const key = originalKey(id, `${query.size}.jpg`);
  const webCopy = serveStored(key, `${stem}.jpg`, JPEG);
  if (!query.watermark) return webCopy;

  return {
    fileName: `${stem}_watermarked.jpg`,
    contentType: JPEG,
    tag: `${webCopy.tag}-watermarked`,
    // Not the results' pattern: beside the clean original, that one could be read off and removed.
    open: async () =>
      fileOf(await watermark(await readStored(key), `${id}:original`, SIDES.watermarked)),
  };
}

type ResultChoice = Pick<ResultQuery, "size" | "format" | "watermark">;

/** The one place that decides between a watermarked and a clean picture. */
export function needsWatermark(row: RestorationRow, isAskedFor = false): boolean {
  return row.paidOrderId === null || isAskedFor;
}

function stemOf(row: RestorationRow, option: ResultOption): string {
  const version = OPTION_DETAILS[option].name.toLowerCase().replace(" ", "_");
  const label = row.resultSizes[option]?.hasAddedColour ? "_color_added" : "";
  return `${fileStem(row.originalFileName)}_${version}${label}`;
}

function resultFileOf(row: RestorationRow, option: ResultOption, choice: ResultChoice): ServedFile {
  const stem = stemOf(row, option);
  const serve = (copy: ResultCopy, fileName: string, contentType: string): ServedFile =>
    serveStored(resultKey(row, option, copy), fileName, contentType);

  if (needsWatermark(row, choice.watermark)) {
    const copy = choice.size === "thumb" ? "watermarked-thumb.jpg" : "watermarked.jpg";
    return serve(copy, `${stem}_watermarked.jpg`, JPEG);
  }
  if (choice.size !== "full") return serve(`${choice.size}.jpg`, `${stem}.jpg`, JPEG);
  if (choice.format === "png") return serve("full.png", `${stem}.png`, "image/png");
  if (choice.format === "original" && row.humanRestoredFileName) {
    return serve("upload", row.humanRestoredFileName, `image/${row.humanRestoredFormat}`);
  }
  return serve("full.jpg", `${stem}.jpg`, JPEG);
}

/** The quick preview of a touch-up whose full-size pictures are still being made. */
function draftFileOf(
  row: RestorationRow,
  version: number,
  option: ResultOption,
  choice: ResultChoice,
): ServedFile {
  const key = draftKey({ id: row.id, version }, option === "option1" ? "repaired" : "restored");
  const clean = serveStored(key, `${stemOf(row, option)}.jpg`, JPEG);
  if (!needsWatermark(row, choice.watermark)) return clean;
  return {
    fileName: `${stemOf(row, option)}_watermarked.jpg`,
    contentType: JPEG,
    tag: `${clean.tag}-watermarked`,
    open: async () =>
      fileOf(
        await watermark(await readStored(key), watermarkSubject(row.id, option), SIDES.watermarked),
      ),
  };
}

/** Every option as a JPEG, at the quality that has been paid for. */
export function resultFilesOf(row: RestorationRow): ServedFile[] {
  if (row.version === 0) return [];
  return optionsOf(row.mode).map((option) =>
    resultFileOf(row, option, { size: "full", format: "jpg", watermark: false }),
  );
}

export function checkOption(row: RestorationRow, option = defaultOption(row.mode)): ResultOption {
  const options = optionsOf(row.mode);
  if (options.includes(option)) return option;
  throw new ShopError(
    "invalid_request",
    `For this restoration, option must be one of: ${options.join(", ")}`,
  );
}

export async function getResult(
  caller: Caller,
  id: string,
  query: ResultQuery,
): Promise<ServedFile> {
  const row = await findVisibleRestoration(caller, id);
  const option = checkOption(row, query.option);
  if (row.version === 0) throw new ShopError("not_ready", "This restoration is not ready yet");

  if (query.download || query.size === "full")
    return resultFileOf(await whenApplied(row), option, query);
  const touchUp = query.size === "web" ? await findTouchUp(await getDb(), id) : undefined;
  return touchUp && hasDraft(touchUp)
    ? draftFileOf(row, touchUp.version, option, query)
    : resultFileOf(row, option, query);
}
