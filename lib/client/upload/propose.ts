import { WHOLE_PICTURE } from "@/lib/domain/prepare/cuts";
import {
  changesNothing,
  cutsOf,
  joinsOf,
  type Preparing,
  suggestEdits,
} from "@/lib/domain/prepare/edits";
import type { Inspection } from "@/lib/domain/replies/photos";
import { drawCut } from "./cut-preview";
import { addLaterPages, changePhoto, currentTray, findPhoto } from "./tray-store";
import type { Prepared } from "./tray";
import { lookOf } from "./tray-copies";

export interface Inspected extends Inspection {
  pixels: ImageData;
}

/** Undefined where the picture is right as it is. */
export function preparedFrom(edits: Preparing, inspection: Inspected): Prepared | undefined {
  const cuts = cutsOf(edits, inspection);
  if (changesNothing(cuts)) return undefined;
  const joins = joinsOf(edits, inspection);
  const previews = cuts.map((cut) => drawCut(inspection.pixels, cut, joins));
  return { edits, cuts, joins, previews };
}

/** Puts what the first look at a photo found into the tray. */
export function propose(id: string, inspection: Inspected): void {
  const photo = findPhoto(id);
  if (!photo || photo.findings) return;
  const { width, height, dpi, isNegative, pageCount, pixels } = inspection;
  const proposed = preparedFrom(suggestEdits(inspection), inspection);
  const isFirstOfSeveral = pageCount > 1 && !photo.page;
  changePhoto(id, {
    findings: {
      width,
      height,
      dpi,
      isNegative,
      pageCount,
      thumbnail: drawCut(pixels, WHOLE_PICTURE),
    },
    prepared: photo.prepared ?? (proposed && { ...proposed, isProposed: true }),
    look: lookOf(inspection, currentTray().photos),
    page: isFirstOfSeveral ? 1 : photo.page,
  });
  if (isFirstOfSeveral) addLaterPages(id, pageCount);
}
