// No photo is sent before the server has looked at it, since only that finds its crop, its turn,
// the photos on it and its other pages.
import type { QueryClient } from "@tanstack/react-query";
import { ApiError, NETWORK_ERROR } from "@/lib/client/api/api";
import {
  changePhoto,
  currentTray,
  findPhoto,
  isBox,
  type LiveTray,
  type SelectedPhoto,
  showInTray,
} from "./tray-store";
import { describeFailure } from "@/lib/client/api/send-file";
import { outlastDrops } from "./outlast-drops";
import { sendAhead } from "./send-tray-file";

/** The server looks at one of a customer's files at a time. The next ones travel meanwhile. */
const FILES_SENT_AHEAD = 2;

/** By photo id. */
const looks = new Map<string, Promise<void>>();

export function needsLook(photo: SelectedPhoto, { transfers }: LiveTray): boolean {
  const isDecided = photo.findings || photo.refusal || photo.isTakenAsIs;
  return !isDecided && !transfers[photo.id]?.mayHaveArrived;
}

/** The first files that have not become photos yet, each with all its pages. */
function withinLookAhead({ photos, transfers, lookAhead }: LiveTray): SelectedPhoto[] {
  const unsent = photos.filter(({ id, refusal }) => !refusal && !transfers[id]?.mayHaveArrived);
  const firstBeyond = unsent.filter(({ page = 1 }) => page === 1)[lookAhead];
  return firstBeyond ? unsent.slice(0, unsent.indexOf(firstBeyond)) : unsent;
}

export function waitingForLook(tray: LiveTray): SelectedPhoto[] {
  return withinLookAhead(tray).filter(
    (photo) => needsLook(photo, tray) && !tray.lookErrors[photo.id],
  );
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

async function inspect(queryClient: QueryClient, id: string): Promise<void> {
  const { inspectionOf } = await import("./use-inspection").catch(() =>
    Promise.reject(new ApiError(NETWORK_ERROR, 0)),
  );
  // It may have been removed while the line was down.
  const photo = findPhoto(id);
  if (!photo) return;
  const inspection = inspectionOf(photo);
  const looking = queryClient.fetchQuery(inspection);
  const others = waitingForLook(currentTray()).filter((other) => other.id !== id);
  others.slice(0, FILES_SENT_AHEAD).forEach(sendAhead);
  await looking;
  // Its pixels take 8 MB. The tools ask again for the few photos of a box that she opens.
  if (isBox(currentTray()))
    queryClient.removeQueries({ queryKey: inspection.queryKey, type: "inactive" });
}

async function look(queryClient: QueryClient, id: string): Promise<void> {
  const photo = findPhoto(id);
  if (!photo || !needsLook(photo, currentTray())) return;
  showLookError(id, undefined);
  try {
    await outlastDrops(() => inspect(queryClient, id));
  } catch (cause) {
    const { error, isRefused } = describeFailure(photo.file, cause);
    if (isRefused) changePhoto(id, { refusal: error });
    else showLookError(id, error);
  }
}

/** Never throws. What was found, or why nothing was, is then in the tray. */
export function lookAt(queryClient: QueryClient, id: string): Promise<void> {
  const underWay = looks.get(id) ?? look(queryClient, id).finally(() => looks.delete(id));
  looks.set(id, underWay);
  return underWay;
}
