// The draft as the wizard shows it. It lives outside React, because an upload goes on while the
// customer looks at other pages, and the wizard that they return to must show that same upload.
import { useEffect, useSyncExternalStore } from "react";
import { MAX_PAGES } from "@/lib/domain/uploads";
import { useShopSession } from "./shop-context";
import {
  type Draft,
  dropFiles,
  GUEST_OWNER,
  keepFile,
  NO_DRAFT,
  type NotedPhoto,
  type PhotoChange,
  readDraft,
  readDraftWithGuests,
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
  /** By photo id: how much of its file has travelled, and why the look at it failed. */
  percents: Partial<Record<string, number>>;
  lookErrors: Partial<Record<string, string>>;
  /** She has no login yet. */
  isVisitor: boolean;
  isSending: boolean;
  /** True until the photos chosen before a reload are back. */
  isRecovering: boolean;
  /** The browser could not keep all of them. */
  hasLostPhotos: boolean;
}

const AT_START: LiveDraft = {
  ...NO_DRAFT,
  photos: [],
  percents: {},
  lookErrors: {},
  isVisitor: true,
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

export function findPhoto(id: string): SelectedPhoto | undefined {
  return draft.photos.find((photo) => photo.id === id);
}

export function changePhoto(id: string, change: PhotoChange): void {
  changeDraft({
    photos: draft.photos.map((photo) => (photo.id === id ? { ...photo, ...change } : photo)),
  });
}

/** Each page after the first becomes a photo of its own. */
export function addLaterPages(firstId: string, pageCount: number): void {
  const first = findPhoto(firstId);
  if (!first) return;
  const { file, uploadId, isHeldBack } = first;
  const others = Array.from({ length: Math.min(pageCount, MAX_PAGES) - 1 }, (_, at) => ({
    id: crypto.randomUUID(),
    page: at + 2,
    file,
    uploadId,
    isHeldBack,
    preview: URL.createObjectURL(file),
  }));
  changeDraft({
    photos: draft.photos.flatMap((photo) => (photo === first ? [first, ...others] : photo)),
  });
  for (const { id } of others) void keepFile(id, file);
}

export function percentSent({ id, uploadId }: SelectedPhoto, { percents }: LiveDraft): number {
  return percents[id] ?? (uploadId ? 100 : 0);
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
  if (photos.some(({ isHeldBack }) => !isHeldBack)) changeDraft({ photos });
  else {
    // The batch is over, and what was held back makes the next.
    const next = photos.map(({ isHeldBack, ...photo }) => photo);
    changeDraft({ photos: next, transfers: {}, batchId: undefined });
  }
  for (const { preview } of gone) URL.revokeObjectURL(preview);
  void dropFiles(ids);
}

async function recover(owner: string, isVisitor: boolean): Promise<void> {
  ownerId = owner;
  showInDraft({ isVisitor });
  const noted = owner === GUEST_OWNER ? readDraft(owner) : readDraftWithGuests(owner);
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
  if (owner !== GUEST_OWNER) saveDraft(GUEST_OWNER, NO_DRAFT);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useDraft(): LiveDraft {
  const { user, guest } = useShopSession();
  useEffect(() => {
    if (!ownerId) void recover(user?.id ?? GUEST_OWNER, !user && !guest);
  }, [user, guest]);
  return useSyncExternalStore(subscribe, currentDraft, () => AT_START);
}
