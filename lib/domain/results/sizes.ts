import type { Restoration, ResultSizes } from "@/lib/domain/replies/photos";
import { isSameSize, longSideOf, type Size, withLongSide } from "@/lib/domain/size";
import { framedSize, framingOf, isAdjusted } from "@/lib/domain/studio/adjustments";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { showsAddedColour } from "@/lib/domain/studio/option-edits";
import { OPTION_DETAILS, type ResultOption } from "./options";

const ENLARGED_LONG_SIDE = 6000;
/** Enough for an 8-inch print. */
const PRINTABLE_LONG_SIDE = 2400;

/** Up to twice the size towards 6000 px long, up to four times towards 2400, and never smaller. */
export function enlargedSize(size: Size): Size {
  const longSide = longSideOf(size);
  const doubled = Math.min(2 * longSide, ENLARGED_LONG_SIDE);
  const printable = Math.min(4 * longSide, PRINTABLE_LONG_SIDE);
  return withLongSide(size, Math.max(longSide, doubled, printable));
}

type Photo = Size & Pick<Restoration, "report" | "resultSizes">;

/** How many of an option's pixels stand for one of the scan's. Its size would not tell after a crop. */
function enlargementOf(photo: Photo, option: ResultOption): number {
  const { size } = OPTION_DETAILS[option];
  if (size === "own") return (photo.resultSizes[option]?.width ?? photo.width) / photo.width;
  return size === "enlarged" ? (photo.report?.enlargement ?? 1) : 1;
}

/** That of the file on show. Format 2 made In Color at the scan's size, and such files stay so. */
export function enlargementOfFile(photo: Photo, option: ResultOption): number {
  const { option1, [option]: file } = photo.resultSizes;
  return option1 && file && isSameSize(file, option1) ? 1 : enlargementOf(photo, option);
}

/** Before any crop or turn. */
export function sizeOfResult(photo: Photo, option: ResultOption): Size {
  const enlarged = (side: number): number => Math.round(side * enlargementOf(photo, option));
  return { width: Math.max(1, enlarged(photo.width)), height: Math.max(1, enlarged(photo.height)) };
}

/** What the full-size files of an AI result are or will be. */
export function resultSizesOf(
  photo: Photo,
  options: ResultOption[],
  edits = NO_EDITS,
): ResultSizes {
  const framing = isAdjusted(framingOf(edits)) && { crop: edits.crop, turns: edits.turns };
  const sizes: ResultSizes = {};
  for (const option of options) {
    const hasAddedColour = showsAddedColour(option, edits);
    sizes[option] = {
      ...framedSize(sizeOfResult(photo, option), edits),
      ...(hasAddedColour && { hasAddedColour }),
      ...(framing && { framing }),
    };
  }
  return sizes;
}
