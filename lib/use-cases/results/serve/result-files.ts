import type { PhotoRow } from "@/db/schema";
import { captionedStem } from "@/lib/domain/albums/caption";
import { ShopError } from "@/lib/domain/errors";
import { fileStem } from "@/lib/domain/photos/file-names";
import {
  defaultOption,
  OPTION_DETAILS,
  type ResultOption,
  optionsIn,
} from "@/lib/domain/results/options";
import { enlargementOf } from "@/lib/domain/results/sizes";
import type { ResultQuery } from "@/lib/domain/schemas/photos";
import { labelsOf } from "@/lib/imaging/labels/labels";
import { labelled } from "@/lib/use-cases/files/labelled-file";
import { ensureFullSize } from "@/lib/use-cases/results/records/full-size";
import { JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { type ResultCopy, resultKey } from "@/lib/use-cases/files/storage-keys";

type ResultChoice = Pick<ResultQuery, "format" | "watermark"> & { size: "thumb" | "full" };

/** The one place that decides between a watermarked and a clean picture. */
export function needsWatermark(row: PhotoRow, isAskedFor = false): boolean {
  return row.paidOrderId === null || isAskedFor;
}

export function stemOf(row: PhotoRow, option: ResultOption): string {
  const hasAddedColour = row.resultSizes[option]?.hasAddedColour;
  const { label } = OPTION_DETAILS[option === "colour" && hasAddedColour ? "option2" : option];
  const warning = hasAddedColour ? "_color_added" : "";
  return `${captionedStem(row, fileStem(row.originalFileName))}_${label}${warning}`;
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
  if (choice.size === "thumb") return serve("thumb.jpg", `${stem}.jpg`, JPEG);
  const format = choice.format === "png" ? "png" : "jpg";
  const file = serve(`full.${format}`, `${stem}.${format}`, format === "png" ? "image/png" : JPEG);

  return labelled(
    {
      ...file,
      fullSizeOf: row,
      open: () => ensureFullSize(row, resultKey(row, option, `full.${format}`)).then(file.open),
    },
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

export function checkOption(row: PhotoRow, option = defaultOption(row.mode, "api")): ResultOption {
  const options = optionsIn(row);
  if (options.includes(option)) return option;
  throw new ShopError(
    "invalid_request",
    `For this restoration, option must be one of: ${options.join(", ")}`,
  );
}
