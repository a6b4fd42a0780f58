import type { RestorationRow } from "@/db/schema";
import { captionedStem } from "@/lib/domain/albums/caption";
import { ShopError } from "@/lib/domain/errors";
import { fileStem } from "@/lib/domain/file-names";
import {
  defaultOption,
  OPTION_DETAILS,
  optionsOf,
  type ResultOption,
} from "@/lib/domain/restorations";
import type { ResultQuery } from "@/lib/domain/schemas/photos";
import { labelsOf } from "@/lib/imaging/labels/labels";
import { labelled } from "@/lib/use-cases/files/labelled-file";
import { ensureFullSize } from "@/lib/use-cases/versions/full-size";
import { JPEG, type ServedFile, serveStored } from "../files/served-file";
import { type ResultCopy, resultKey } from "../files/storage-keys";

export type ResultChoice = Pick<ResultQuery, "size" | "format" | "watermark">;

/** The one place that decides between a watermarked and a clean picture. */
export function needsWatermark(row: RestorationRow, isAskedFor = false): boolean {
  return row.paidOrderId === null || isAskedFor;
}

export function stemOf(row: RestorationRow, option: ResultOption): string {
  const version = OPTION_DETAILS[option].name.toLowerCase().replace(" ", "_");
  const label = row.resultSizes[option]?.hasAddedColour ? "_color_added" : "";
  return `${captionedStem(row, fileStem(row.originalFileName))}_${version}${label}`;
}

export function resultFileOf(
  row: RestorationRow,
  option: ResultOption,
  choice: ResultChoice,
): ServedFile {
  const stem = stemOf(row, option);
  const serve = (copy: ResultCopy, fileName: string, contentType: string): ServedFile =>
    serveStored(resultKey(row, option, copy), fileName, contentType);

  if (needsWatermark(row, choice.watermark)) {
    const copy = choice.size === "thumb" ? "watermarked-thumb.jpg" : "watermarked.jpg";
    return serve(copy, `${stem}_watermarked.jpg`, JPEG);
  }
  if (choice.size !== "full") return serve(`${choice.size}.jpg`, `${stem}.jpg`, JPEG);
  const file =
    choice.format === "png"
      ? serve("full.png", `${stem}.png`, "image/png")
      : serve("full.jpg", `${stem}.jpg`, JPEG);
  const enlargement = (row.resultSizes[option]?.width ?? row.width) / row.width;
  return labelled(
    { ...file, open: () => ensureFullSize(row).then(file.open) },
    labelsOf(row.scanDetails, enlargement, row.caption),
  );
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
