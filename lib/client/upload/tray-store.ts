// The tray as the wizard shows it. It lives outside React, because an upload goes on while the
// customer looks at other pages, and the wizard that they return to must show that same upload.
import { useEffect, useSyncExternalStore } from "react";
import { MAX_PAGES } from "@/lib/domain/photos/uploads";
import { isConfirmed } from "@/lib/domain/users/users";
import { type ShopSession, useShopSession } from "@/lib/client/ui/shop-context";
import { withPicturesBack, withPicturesKept } from "./kept-pictures";
import {
  type Tray,
  dropFiles,
  GUEST_OWNER,
  keepFile,
  EMPTY_TRAY,
  type NotedPhoto,
  type PhotoChange,
  readTray,
  readTrayWithGuests,
  readKeptFiles,
  saveTray,
} from "./tray";
import { withBacksPaired } from "./pair-backs";

/** Up to this many photos are all shown. More are a box: summed up, and shown a page at a time. */
export const FEW_PHOTOS = 12;

/** Within the uploads that the server lets each of them have. The rest are looked at as they go. */
const FILES_LOOKED_AHEAD = { guest: 20, unconfirmed: 60, confirmed: Infinity };

export interface SelectedPhoto extends NotedPhoto {
  file: File;
  /** An object URL. */
  preview: string;
}

export interface LiveTray extends Tray {
  photos: SelectedPhoto[];
  /** By photo id: how much of its file has travelled, and why the look at it failed. */
  percents: Partial<Record<string, number>>;
  lookErrors: Partial<Record<string, string>>;
  /** She has no login yet. */
  isVisitor: boolean;
  /** How many files may be sent ahead to be looked at. */
  lookAhead: number;
  isSending: boolean;
  /** The shop cannot be reached, and what was under way waits for it. */
  isOffline: boolean;
  /** The sending stops after the photo in hand. */
  isPausing: boolean;
  /** True until the photos chosen before a reload are back. */
  isRecovering: boolean;
  /** The browser could not keep all of them. */
  hasLostPhotos: boolean;
}

const AT_START: LiveTray = {
  ...EMPTY_TRAY,
  photos: [],
  percents: {},
  lookErrors: {},
  isVisitor: true,
  lookAhead: FILES_LOOKED_AHEAD.guest,
  isSending: false,
  isOffline: false,
  isPausing: false,
  isRecovering: true,
  hasLostPhotos: false,
};

const listeners = new Set<() => void>();
let tray = AT_START;
/** Another user means another page load. */
let ownerId: string | undefined;
let recovery: Promise<void> | undefined;

export function currentTray(): LiveTray {
  return tray;
}

/** For what would mean nothing after a reload. */
export function showInTray(change: Partial<LiveTray>): void {
  tray = { ...tray, ...change };
  for (const listener of listeners) listener();
}

export function changeTray(change: Partial<LiveTray>): void {
  showInTray({ ...change, ...withBacksPaired({ ...tray, ...change }) });
  const { transfers, batchId, order, isStarted } = tray;
  const photos = tray.photos.map(({ file, preview, ...noted }) => noted);
  if (ownerId)
    saveTray(ownerId, withPicturesKept({ photos, transfers, batchId, order, isStarted }));
}

export function isBox({ photos }: Pick<LiveTray, "photos">): boolean {
  return photos.length > FEW_PHOTOS;
}

export function findPhoto(id: string): SelectedPhoto | undefined {
  return tray.photos.find((photo) => photo.id === id);
}

export function changePhoto(id: string, change: PhotoChange): void {
  changeTray({
    photos: tray.photos.map((photo) => (photo.id === id ? { ...photo, ...change } : photo)),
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
  changeTray({
    photos: tray.photos.flatMap((photo) => (photo === first ? [first, ...others] : photo)),
  });
  for (const { id } of others) void keepFile(id, file);
}

export function percentSent({ id, uploadId }: SelectedPhoto, { percents }: LiveTray): number {
  return percents[id] ?? (uploadId ? 100 : 0);
}

export function nameOf({ file, page }: SelectedPhoto): string {
  return page ? `${file.name}, page ${page}` : file.name;
}

export function thumbnailsOf({ prepared, findings, preview }: SelectedPhoto): string[] {
  // To show the file itself a browser decodes all of it, which a phone cannot do for a whole box.
  return prepared?.previews ?? [findings?.thumbnail ?? (isBox(tray) ? "" : preview)];
}

export function forgetPhotos(gone: SelectedPhoto[]): void {
  const ids = gone.map(({ id }) => id);
  const photos = tray.photos.filter(({ id }) => !ids.includes(id));
  if (photos.some(({ isHeldBack }) => !isHeldBack)) changeTray({ photos });
  else {
    // The batch is over, and what was held back makes the next.
    const next = photos.map(({ isHeldBack, ...photo }) => photo);
    changeTray({ photos: next, transfers: {}, batchId: undefined });
  }
  for (const { preview } of gone) URL.revokeObjectURL(preview);
  void dropFiles(ids);
}

function lookAheadFor({ user, shop }: ShopSession): number {
  if (!user) return FILES_LOOKED_AHEAD.guest;
  return FILES_LOOKED_AHEAD[isConfirmed(user, shop) ? "confirmed" : "unconfirmed"];
}

async function recover(session: ShopSession): Promise<void> {
  const owner = (ownerId = session.user?.id ?? GUEST_OWNER);
  showInTray({ isVisitor: !session.user && !session.guest, lookAhead: lookAheadFor(session) });
  const stored = owner === GUEST_OWNER ? readTray(owner) : readTrayWithGuests(owner);
  const files = await readKeptFiles();
  const noted = await withPicturesBack(stored);
  const photos = noted.photos.flatMap((photo) => {
    const file = files.get(photo.id);
    return file ? { ...photo, file, preview: URL.createObjectURL(file) } : [];
  });
  changeTray({
    ...noted,
    photos: [...photos, ...tray.photos],
    isRecovering: false,
    hasLostPhotos: photos.length < noted.photos.length,
  });
  if (owner !== GUEST_OWNER) saveTray(GUEST_OWNER, EMPTY_TRAY);
}

/** Brings back what was chosen before a reload, once. */
export function recoverTray(session: ShopSession): Promise<void> {
  return (recovery ??= recover(session));
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useTray(): LiveTray {
  const session = useShopSession();
  useEffect(() => void recoverTray(session), [session]);
  return useSyncExternalStore(subscribe, currentTray, () => AT_START);
}
