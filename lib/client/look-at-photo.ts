// No photo is sent before the server has looked at it, since only that finds its crop, its turn,
// the photos on it and its other pages.
import type { QueryClient } from "@tanstack/react-query";
import { NETWORK_ERROR } from "./api";
import {
  changePhoto,
  currentDraft,
  findPhoto,
  type LiveDraft,
  type SelectedPhoto,
  showInDraft,
} from "./draft-store";
import { describeFailure } from "./send-file";

export function needsLook(photo: SelectedPhoto, { transfers }: LiveDraft): boolean {
  const isDecided = photo.findings || photo.refusal || photo.isTakenAsIs;
  return !isDecided && !transfers[photo.id]?.mayHaveArrived;
}

export function waitingForLook(draft: LiveDraft): SelectedPhoto[] {
  return draft.photos.filter((photo) => needsLook(photo, draft) && !draft.lookErrors[photo.id]);
}

export function withFailedLook(draft: LiveDraft): SelectedPhoto[] {
  return draft.photos.filter((photo) => needsLook(photo, draft) && draft.lookErrors[photo.id]);
}

/** Puts every photo whose look has failed back in line. */
export function lookAgain(): void {
  showInDraft({ lookErrors: {} });
}

function showLookError(id: string, error: string | undefined): void {
  showInDraft({ lookErrors: { ...currentDraft().lookErrors, [id]: error } });
}

/** Never throws. What was found, or why nothing was, is then in the draft. */
export async function lookAt(queryClient: QueryClient, id: string): Promise<void> {
  const photo = findPhoto(id);
  if (!photo || !needsLook(photo, currentDraft())) return;
  showLookError(id, undefined);
  try {
    const { inspectionOf } = await import("./use-inspection").catch(() =>
      Promise.reject(new Error(NETWORK_ERROR)),
    );
    await queryClient.fetchQuery(inspectionOf(photo));
  } catch (cause) {
    const { error, isRefused } = describeFailure(photo.file, cause);
    if (isRefused) changePhoto(id, { refusal: error });
    else showLookError(id, error);
  }
}
