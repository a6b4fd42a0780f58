// What does not fit into this batch stays in the tray, and makes the next.
import { countPhotos, isRefused } from "@/lib/client/cart/use-selection";
import { MAX_BATCH_PHOTOS } from "@/lib/domain/photos/uploads";
import { changeTray, currentTray, type LiveTray, type SelectedPhoto } from "./tray-store";

export function photosOfBatch({ photos }: LiveTray = currentTray()): SelectedPhoto[] {
  return photos.filter(({ isHeldBack }) => !isHeldBack);
}

/** Holds back the unsent files from the first that has no `room`, which is counted in photos. */
export function holdBackBeyond(room: number): void {
  const tray = currentTray();
  const unsent = photosOfBatch(tray).filter(
    (photo) => !isRefused(photo, tray) && !tray.transfers[photo.id]?.mayHaveArrived,
  );
  let count = 0;
  const beyond = new Set(unsent.filter((photo) => (count += countPhotos([photo])) > room));
  if (beyond.size === 0) return;
  changeTray({
    photos: tray.photos.map((photo) =>
      beyond.has(photo) ? { ...photo, isHeldBack: true } : photo,
    ),
  });
}

/** The sheets and documents of 200 files can hold more photos than a batch does. */
export function holdBackBeyondBatch(): void {
  const { photos, transfers } = currentTray();
  holdBackBeyond(
    MAX_BATCH_PHOTOS - countPhotos(photos.filter(({ id }) => transfers[id]?.mayHaveArrived)),
  );
}
