import type { Restoration, ResultSizes } from "@/lib/domain/replies/photos";
import { isSameSize, longSideOf, type Size, withLongSide } from "@/lib/domain/size";
import { adjustmentsFor, framedSize, framingOf, isAdjusted } from "@/lib/domain/studio/adjustments";
import { type Edits, NO_EDITS } from "@/lib/domain/studio/edits";
import type { RebuildTry } from "@/lib/domain/replies/rebuild";
import { OPTION_DETAILS, type ResultOption } from "./options";
import { headsAround } from "./result-heads";

const ENLARGED_LONG_SIDE = 6000;
/** Enough for an 8-inch print. */
const PRINTABLE_LONG_SIDE = 2400;

/** A longer generated picture is reduced to this, which Rebuilt then enlarges to the full length. */
export const CANVAS_SIDE = ENLARGED_LONG_SIDE / 2;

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

/** What a version has from generative models. */
export interface Generated {
  rebuild?: RebuildTry;
  /** Colour in option2 and option3, from format 2 or before. */
  hasPastedColour?: boolean;
}

type ResultPicture = NonNullable<ResultSizes[ResultOption]>;

function framed(size: Size, option: ResultOption, edits: Edits): ResultPicture {
  const framing = framingOf(adjustmentsFor(option, edits));
  const { crop, turns } = framing;
  return { ...framedSize(size, framing), ...(isAdjusted(framing) && { framing: { crop, turns } }) };
}

function rebuiltPicture({ id, size, faces }: RebuildTry, edits: Edits): ResultPicture {
  const enlarged = enlargedSize(size);
  const picture = framed(enlarged, "rebuilt", edits);
  const heads = headsAround(
    faces.map(({ box }) => box),
    picture.framing,
  );
  return { ...picture, rebuild: { id, enlargement: enlarged.width / size.width, heads } };
}

/** Black and white and sepia take pasted colour away. */
function showsAddedColour(
  option: ResultOption,
  edits: Edits,
  { hasPastedColour }: Generated,
): boolean {
  if (option === "colour") return edits.addedColour > 0;
  return option !== "option1" && Boolean(hasPastedColour) && edits.tone === "own";
}

/** What the full-size files of an AI result are or will be. `options` are those made from the print. */
export function resultSizesOf(
  photo: Photo,
  options: ResultOption[],
  edits = NO_EDITS,
  generated: Generated = {},
): ResultSizes {
  const sizes: ResultSizes = {};
  for (const option of options) {
    const hasAddedColour = showsAddedColour(option, edits, generated);
    sizes[option] = {
      ...framed(sizeOfResult(photo, option), option, edits),
      ...(hasAddedColour && { hasAddedColour }),
    };
  }
  if (generated.rebuild) sizes.rebuilt = rebuiltPicture(generated.rebuild, edits);
  return sizes;
}
