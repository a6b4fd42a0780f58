// What a customer has chosen and not yet sent, kept through a reload or a discarded tab.
// The notes are the tab's own. The files are too large for that store and lie in IndexedDB.
// A browser may refuse either, and then the upload works as long as the page stays open.
import { clear, delMany, entries, get, set } from "idb-keyval";
import { ifAllowed, tryStorage } from "@/lib/client/ui/browser-storage";
import type { Cut } from "@/lib/domain/prepare/cuts";
import type { Preparing } from "@/lib/domain/prepare/edits";
import type { Join } from "@/lib/domain/prepare/joins";
import type { Inspection } from "@/lib/domain/replies/photos";
import type { Relations } from "@/lib/domain/replies/relations";
import type { Mode } from "@/lib/domain/photos/photos";
import type { Size } from "@/lib/domain/size";
import { DAY } from "@/lib/domain/time";

/** What the customer confirmed in the preparing tools. */
export interface Prepared {
  edits: Preparing;
  cuts: Cut[];
  joins?: Join[];
  /** A data URL for each cut. */
  previews: string[];
  /** Until the customer has confirmed or changed it herself. */
  isProposed?: boolean;
}

/** What the server saw in a file. */
export interface Findings extends Size, Pick<Inspection, "dpi" | "isNegative" | "pageCount"> {
  /** A data URL, since browsers cannot show every accepted format. */
  thumbnail: string;
}

/** What the server saw of a file's place among the others. */
export interface Look extends Omit<Relations, "copies">, Pick<Inspection, "sharesPage"> {
  copies: { photo: Relations["copies"][number]["photo"]; chosenIds: string[] }[];
}

/** Where a file that has not arrived yet is sent. */
export interface KeptAddress {
  uploadId: string;
  url: string;
  askedAt: number;
}

export interface PhotoChange {
  address?: KeptAddress;
  /** Set once the file has been sent ahead to be prepared, so that it travels only once. */
  uploadId?: string;
  prepared?: Prepared;
  findings?: Findings;
  /** Why the server, when it looked, would not take the file. */
  refusal?: string;
  /** The look failed, and she has chosen to do without it. */
  isTakenAsIs?: boolean;
  /** It stays in the tray for the next batch, as when a guest tries others. */
  isHeldBack?: boolean;
  /** Of a PDF or TIFF with several, from 1. Each page is chosen as a photo of its own. */
  page?: number;
  look?: Look;
  /** Her own word, which overrules the look. */
  isBack?: boolean;
}

export interface NotedPhoto extends PhotoChange {
  id: string;
  /** The same for files with the same bytes. */
  fingerprint?: string;
  /** Set by `withBacksPaired`. Its front is in the tray, or was sent earlier. */
  backOf?: { name: string; frontId?: string; restorationIds?: string[] };
  /** The name of the front that she may still give it to. */
  mayBeBackOf?: string;
}

export interface Transfer {
  /** Kept between tries: sending the same id again can never make a second photo. */
  uploadId?: string;
  /** Several when the file is a sheet from an album. */
  restorationIds?: string[];
  /** Also after a lost answer. Another try would bring back the first cuts, so they cannot change. */
  mayHaveArrived?: boolean;
  error?: string;
  /** The file itself is at fault, so trying again cannot help. */
  isRefused?: boolean;
}

export interface BatchOrder {
  mode: Mode;
  restorationNote?: string;
  /** The client's batch that an admin is adding to. */
  client?: { batchId: string; email: string };
}

export interface Tray {
  photos: NotedPhoto[];
  transfers: Partial<Record<string, Transfer>>;
  batchId?: string;
  order: BatchOrder;
  /** Still set after a reload in the middle of sending, which then goes on by itself. */
  isStarted?: boolean;
}

interface KeptFile {
  file: File;
  keptAt: number;
}

export const EMPTY_TRAY: Tray = { photos: [], transfers: {}, order: { mode: "ai" } };
const keyOf = (userId: string): string => `upload-draft:${userId}`;

export function readTray(userId: string): Tray {
  const noted = tryStorage(() => JSON.parse(sessionStorage.getItem(keyOf(userId)) ?? "{}"));
  return { ...EMPTY_TRAY, ...noted };
}

export function saveTray(userId: string, tray: Tray): void {
  tryStorage(() => {
    // Removed first, since an outdated tray could send a photo twice.
    sessionStorage.removeItem(keyOf(userId));
    if (tray.photos.length > 0) sessionStorage.setItem(keyOf(userId), JSON.stringify(tray));
  });
}

/** For whoever has no account. A visitor has no id yet, and a guest's ends when she signs in. */
export const GUEST_OWNER = "guest";

/** An account's tray, which takes over what she chose in this tab before she signed in. */
export function readTrayWithGuests(userId: string): Tray {
  const [own, guests] = [readTray(userId), readTray(GUEST_OWNER)];
  return {
    photos: [...own.photos, ...guests.photos.map(({ isHeldBack, address, ...photo }) => photo)],
    transfers: { ...own.transfers, ...guests.transfers },
    batchId: own.batchId ?? guests.batchId,
    order: own.order,
    isStarted: own.isStarted,
  };
}

export async function keepFile(id: string, file: File): Promise<void> {
  await ifAllowed(() => set(id, { file, keptAt: Date.now() } satisfies KeptFile));
}

/** A file that is read back lies on the disk, and takes no memory. */
export async function readKeptFile(id: string): Promise<File | undefined> {
  return (await ifAllowed(() => get<KeptFile>(id)))?.file;
}

export async function dropFiles(ids: string[]): Promise<void> {
  await ifAllowed(() => delMany(ids));
}

export async function dropAllFiles(): Promise<void> {
  await ifAllowed(clear);
}

/** The files by photo id. This also drops the files and pictures of tabs that were closed over a day ago. */
export async function readKeptFiles(): Promise<Map<string, File>> {
  const kept = (await ifAllowed(() => entries<string, KeptFile>())) ?? [];
  const isFresh = ([, { keptAt }]: [string, KeptFile]): boolean => Date.now() - keptAt < DAY;
  void dropFiles(kept.filter((entry) => !isFresh(entry)).map(([id]) => id));
  return new Map(kept.filter(isFresh).flatMap(([id, { file }]) => (file ? [[id, file]] : [])));
}
