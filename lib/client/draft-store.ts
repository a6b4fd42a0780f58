// The draft as the wizard shows it. It lives outside React, because an upload goes on while the
// customer looks at other pages, and the wizard that they return to must show that same upload.
import { useEffect, useSyncExternalStore } from "react";
import { useUser } from "./shop-context";
import {
  type Draft,
  dropFiles,
  NO_DRAFT,
  type NotedPhoto,
  type PhotoChange,
  readDraft,
  readKeptFiles,
  saveDraft,
} from "./upload-draft";

export interface SelectedPhoto extends NotedPhoto {
  file: File;
  /** An object URL. */
  preview: string;
}

export interface LiveDraft extends Draft {
  photos: SelectedPhoto[];
  isSending: boolean;
  /** True until the photos chosen before a reload are back. */
  isRecovering: boolean;
  /** The browser could not keep all of them. */
  hasLostPhotos: boolean;
}

const AT_START: LiveDraft = {
  ...NO_DRAFT,
  photos: [],
  isSending: false,
  isRecovering: true,
  hasLostPhotos: false,
};

const listeners = new Set<() => void>();
let draft = AT_START;
/** Another user means another page load. */
let ownerId: string | undefined;

export function currentDraft(): LiveDraft {
  return draft;
}

/** For what would mean nothing after a reload. */
export function showInDraft(change: Partial<LiveDraft>): void {
  draft = { ...draft, ...change };
  for (const listener of listeners) listener();
}

export function changeDraft(change: Partial<LiveDraft>): void {
  showInDraft(change);
  const { transfers, batchId, order } = draft;
  const photos = draft.photos.map(({ file, preview, ...noted }) => noted);
  if (ownerId) saveDraft(ownerId, { photos, transfers, batchId, order });
}

export function changePhoto(id: string, change: PhotoChange): void {
  changeDraft({
    photos: draft.photos.map((photo) => (photo.id === id ? { ...photo, ...change } : photo)),
  });
}

export function nameOf({ file, page }: SelectedPhoto): string {
  return page ? `${file.name}, page ${page}` : file.name;
}

export function thumbnailsOf({ prepared, findings, preview }: SelectedPhoto): string[] {
  return prepared?.previews ?? [findings?.thumbnail ?? preview];
}

export function forgetPhotos(gone: SelectedPhoto[]): void {
  const ids = gone.map(({ id }) => id);
  const photos = draft.photos.filter(({ id }) => !ids.includes(id));
  changeDraft(photos.length > 0 ? { photos } : { photos, transfers: {}, batchId: undefined });
  for (const { preview } of gone) URL.revokeObjectURL(preview);
  void dropFiles(ids);
}

async function recover(userId: string): Promise<void> {
  ownerId = userId;
  const noted = readDraft(userId);
  const files = await readKeptFiles();
  const photos = noted.photos.flatMap((photo) => {
    const file = files.get(photo.id);
    return file ? { ...photo, file, preview: URL.createObjectURL(file) } : [];
  });
  changeDraft({
    ...noted,
    photos: [...photos, ...draft.photos],
    isRecovering: false,
    hasLostPhotos: photos.length < noted.photos.length,
  });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useDraft(): LiveDraft {
  const userId = useUser().id;
  useEffect(() => {
    if (!ownerId) void recover(userId);
  }, [userId]);
  return useSyncExternalStore(subscribe, currentDraft, () => AT_START);
}
