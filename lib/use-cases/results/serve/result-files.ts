import type { PhotoRow } from "@/db/schema";
import { captionedStem } from "@/lib/domain/albums/caption";
import { ShopError } from "@/lib/domain/errors";
import { fileStem } from "@/lib/domain/photos/file-names";
import {
  defaultOption,
  OPTION_DETAILS,
  type ResultOption,
  optionsIn,
} from "@/lib/domain/photos/photos";
import type { ResultQuery } from "@/lib/domain/schemas/photos";
import { labelsOf } from "@/lib/imaging/labels/labels";
import { labelled } from "@/lib/use-cases/files/labelled-file";
import { ensureFullSize } from "@/lib/use-cases/results/records/full-size";
import { JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { type ResultCopy, resultKey } from "@/lib/use-cases/files/storage-keys";

export type ResultChoice = Pick<ResultQuery, "size" | "format" | "watermark">;

/** The one place that decides between a watermarked and a clean picture. */
export function needsWatermark(row: PhotoRow, isAskedFor = false): boolean {
  return row.paidOrderId === null || isAskedFor;
}

export function stemOf(row: PhotoRow, option: ResultOption): string {
  const hasAddedColour = row.resultSizes[option]?.hasAddedColour;
  const version = OPTION_DETAILS[option === "colour" && hasAddedColour ? "option2" : option].name
    .toLowerCase()
    .replace(" ", "_");
  const label = hasAddedColour ? "_color_added" : "";
  return `${captionedStem(row, fileStem(row.originalFileName))}_${version}${label}`;
}

/** How many of an option's pixels stand for one of the scan's. Its size would not tell after a crop. */
export function enlargementOf(row: PhotoRow, option: ResultOption): number {
  if (option === "human") return (row.resultSizes.human?.width ?? row.width) / row.width;
  return option === "option3" ? (row.report?.enlargement ?? 1) : 1;
}

export function resultFileOf(
  row: PhotoRow,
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

  return labelled(
    { ...file, fullSizeOf: row, open: () => ensureFullSize(row).then(file.open) },
    labelsOf(row.scanDetails, enlargementOf(row, option), row.caption),
  );
}

/** Options as JPEGs, at the quality that has been paid for. */
export function resultFilesOf(row: PhotoRow, options = optionsIn(row)): ServedFile[] {
  if (row.version === 0) return [];
  return options.map((option) =>
    resultFileOf(row, option, { size: "full", format: "jpg", watermark: false }),
  );
}

export function checkOption(row: PhotoRow, option = defaultOption(row.mode)): ResultOption {
  const options = optionsIn(row);
  if (options.includes(option)) return option;
  throw new ShopError(
    "invalid_request",
    `For this restoration, option must be one of: ${options.join(", ")}`,
  );
}
