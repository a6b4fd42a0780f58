import type { QueryClient } from "@tanstack/react-query";
import { WHOLE_PICTURE } from "@/lib/domain/prepare/cuts";
import { changesNothing, cutsOf, type Preparing, suggestEdits } from "@/lib/domain/prepare/edits";
import { MAX_PAGES } from "@/lib/domain/uploads";
import { drawCut } from "./cut-preview";
import { changeDraft, changePhoto, currentDraft, type SelectedPhoto } from "./draft-store";
import { keepFile, type Prepared } from "./upload-draft";
import { type Inspected, inspectionOf } from "./use-inspection";

/** Undefined where the picture is right as it is. */
export function preparedFrom(edits: Preparing, inspection: Inspected): Prepared | undefined {
  const cuts = cutsOf(edits, inspection);
  if (changesNothing(cuts)) return undefined;
  return { edits, cuts, previews: cuts.map((cut) => drawCut(inspection.pixels, cut)) };
}

function addOtherPages(first: SelectedPhoto, pageCount: number): void {
  const { file, uploadId } = first;
  const others = Array.from({ length: Math.min(pageCount, MAX_PAGES) - 1 }, (_, at) => ({
    id: crypto.randomUUID(),
    page: at + 2,
    file,
    uploadId,
    preview: URL.createObjectURL(file),
  }));
  changeDraft({
    photos: currentDraft().photos.flatMap((photo): SelectedPhoto | SelectedPhoto[] =>
      photo.id === first.id ? [{ ...photo, page: 1 }, ...others] : photo,
    ),
  });
  for (const { id } of others) void keepFile(id, file);
}

/** Has the server look at a photo, and shows what it proposes unless the customer has moved on. */
export async function propose(
  queryClient: QueryClient,
  photo: SelectedPhoto,
  signal: AbortSignal,
): Promise<void> {
  // A failure is only a missed proposal. Sending the photo will name its cause.
  const inspection = await queryClient.fetchQuery(inspectionOf(photo)).catch(() => null);
  const current = currentDraft().photos.find(({ id }) => id === photo.id);
  if (signal.aborted || !current) return;
  if (!inspection) return changePhoto(photo.id, { findings: null });
  const { width, height, dpi, isNegative, pageCount, pixels } = inspection;
  const proposed = preparedFrom(suggestEdits(inspection), inspection);
  changePhoto(photo.id, {
    findings: {
      width,
      height,
      dpi,
      isNegative,
      pageCount,
      thumbnail: drawCut(pixels, WHOLE_PICTURE),
    },
    prepared: current.prepared ?? (proposed && { ...proposed, isProposed: true }),
  });
  if (pageCount > 1 && !current.page) addOtherPages(current, pageCount);
}
