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
import { enlargementOfFile } from "@/lib/domain/results/sizes";
import type { ResultQuery } from "@/lib/domain/schemas/photos";
import { asRebuilt, labelsOf, withAiLabel } from "@/lib/imaging/labels/labels";
import { labelled } from "@/lib/use-cases/files/labelled-file";
import { ensureFullSize } from "@/lib/use-cases/results/records/full-size";
import { JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { type ResultCopy, resultKey } from "@/lib/use-cases/files/storage-keys";

type ResultChoice = Pick<ResultQuery, "format" | "watermark"> & { size: "thumb" | "full" };

/** The one place that decides between a watermarked and a clean picture. */
export function needsWatermark(photo: PhotoRow, isAskedFor = false): boolean {
  return photo.paidOrderId === null || isAskedFor;
}

export function stemOf(photo: PhotoRow, option: ResultOption): string {
  const hasAddedColour = photo.resultSizes[option]?.hasAddedColour;
  const { label } = OPTION_DETAILS[option === "colour" && hasAddedColour ? "option2" : option];
  const warning = hasAddedColour ? "_color_added" : "";
  return `${captionedStem(photo, fileStem(photo.originalFileName))}_${label}${warning}`;
}

/** Even a small copy says in its metadata that it is generated. */
export function markedIfRebuilt(option: ResultOption, file: ServedFile): ServedFile {
  return option === "rebuilt" ? labelled(file, asRebuilt()) : file;
}

export function resultFileOf(
  photo: PhotoRow,
  option: ResultOption,
  choice: ResultChoice,
): ServedFile {
  const stem = stemOf(photo, option);
  const serve = (copy: ResultCopy, fileName: string, contentType: string): ServedFile =>
    serveStored(resultKey(photo, option, copy), fileName, contentType);

  if (needsWatermark(photo, choice.watermark)) {
    const copy = choice.size === "thumb" ? "watermarked-thumb.jpg" : "watermarked.jpg";
    return markedIfRebuilt(option, serve(copy, `${stem}_watermarked.jpg`, JPEG));
  }
  if (choice.size === "thumb")
    return markedIfRebuilt(option, serve("thumb.jpg", `${stem}.jpg`, JPEG));
  const format = choice.format === "png" ? "png" : "jpg";
  const file = serve(`full.${format}`, `${stem}.${format}`, format === "png" ? "image/png" : JPEG);
  const labels = labelsOf(photo.scanDetails, enlargementOfFile(photo, option), photo.caption);

  return labelled(
    {
      ...file,
      fullSizeOf: photo,
      open: () => ensureFullSize(photo, resultKey(photo, option, `full.${format}`)).then(file.open),
    },
    withAiLabel(labels, option, photo.resultSizes[option]?.hasAddedColour),
  );
}

/** Options as JPEGs, at the quality that has been paid for. */
export function resultFilesOf(photo: PhotoRow, options = optionsIn(photo)): ServedFile[] {
  if (photo.version === 0) return [];
  return options.map((option) =>
    resultFileOf(photo, option, { size: "full", format: "jpg", watermark: false }),
  );
}

export function checkOption(
  photo: PhotoRow,
  option = defaultOption(photo.mode, "api"),
): ResultOption {
  const options = optionsIn(photo);
  if (options.includes(option)) return option;
  throw new ShopError(
    "invalid_request",
    `For this restoration, option must be one of: ${options.join(", ")}`,
  );
}
