// No photo is sent before the server has looked at it, since only that finds its crop, its turn,
// the photos on it and its other pages.
import type { QueryClient } from "@tanstack/react-query";
import { NETWORK_ERROR } from "@/lib/client/api/api";
import {
  changePhoto,
  currentTray,
  findPhoto,
  type LiveTray,
  type SelectedPhoto,
  showInTray,
} from "./tray-store";
import { describeFailure } from "@/lib/client/api/send-file";

export function needsLook(photo: SelectedPhoto, { transfers }: LiveTray): boolean {
  const isDecided = photo.findings || photo.refusal || photo.isTakenAsIs;
  return !isDecided && !transfers[photo.id]?.mayHaveArrived;
}

export function waitingForLook(tray: LiveTray): SelectedPhoto[] {
  return tray.photos.filter((photo) => needsLook(photo, tray) && !tray.lookErrors[photo.id]);
}

export function withFailedLook(tray: LiveTray): SelectedPhoto[] {
  return tray.photos.filter((photo) => needsLook(photo, tray) && tray.lookErrors[photo.id]);
}

/** Puts every photo whose look has failed back in line. */
export function lookAgain(): void {
  showInTray({ lookErrors: {} });
}

function showLookError(id: string, error: string | undefined): void {
  showInTray({ lookErrors: { ...currentTray().lookErrors, [id]: error } });
}

/** Never throws. What was found, or why nothing was, is then in the tray. */
export async function lookAt(queryClient: QueryClient, id: string): Promise<void> {
  const photo = findPhoto(id);
  if (!photo || !needsLook(photo, currentTray())) return;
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
