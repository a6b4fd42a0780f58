import { useEffect, useState } from "react";
import { MAX_FILES_PER_DROP, refusalMessage } from "@/lib/domain/uploads";
import { NETWORK_ERROR } from "./api";
import { checkFile, type FileCheck } from "./check-file";
import { recompress } from "./recompress";
import { useShop, useUser } from "./shop-context";
import {
  changeDraft,
  dropFiles,
  keepFile,
  type PhotoChange,
  readDraft,
  readKeptFiles,
} from "./upload-draft";

export interface SelectedPhoto extends PhotoChange {
  id: string;
  file: File;
  /** An object URL. */
  preview: string;
}

/** An album page counts as the photos cut from it. */
export function countPhotos(photos: SelectedPhoto[]): number {
  return photos.reduce((count, { prepared }) => count + (prepared?.cuts.length ?? 1), 0);
}

export interface RefusedFile {
  id: string;
  message: string;
  /** Set when a recompressed copy could be sent instead. */
  shrinkable?: File;
}

export interface Selection {
  photos: SelectedPhoto[];
  refused: RefusedFile[];
  /** What the last drop held beyond the limit. */
  leftOver: File[];
  isReading: boolean;
  /** True until the photos chosen before a reload are back. */
  isRecovering: boolean;
  /** The browser could not keep all of them. */
  hasLostPhotos: boolean;
  add(files: File[]): Promise<void>;
  shrink(refusedFile: RefusedFile): Promise<void>;
  change(id: string, change: PhotoChange): void;
  remove(id: string): void;
  clear(): void;
}

function without<Photo extends { id: string }>(photos: Photo[], ids: string[]): Photo[] {
  return photos.filter(({ id }) => !ids.includes(id));
}

async function recoverPhotos(userId: string): Promise<{ photos: SelectedPhoto[]; lost: string[] }> {
  const noted = readDraft(userId).photos;
  const files = await readKeptFiles();
  const photos = noted.flatMap((photo) => {
    const file = files.get(photo.id);
    return file ? { ...photo, file, preview: URL.createObjectURL(file) } : [];
  });
  return { photos, lost: noted.map(({ id }) => id).filter((id) => !files.has(id)) };
}

/** The files that the customer has chosen and not yet sent. */
export function useSelection(): Selection {
  const { uploadMaxBytes } = useShop();
  const [photos, setPhotos] = useState<SelectedPhoto[]>([]);
  const [refused, setRefused] = useState<RefusedFile[]>([]);
  const [leftOver, setLeftOver] = useState<File[]>([]);
  const [readings, setReadings] = useState(0);
  const [lostCount, setLostCount] = useState<number>();
  const userId = useUser().id;

  useEffect(() => {
    let isWanted = true;
    void recoverPhotos(userId).then((recovered) => {
      if (!isWanted) return;
      setPhotos((current) => [...recovered.photos, ...current]);
      setLostCount(recovered.lost.length);
      changeDraft(userId, (draft) => ({ photos: without(draft.photos, recovered.lost) }));
    });
    return () => {
      isWanted = false;
    };
  }, [userId]);

  function accept(file: File): void {
    const photo = { id: crypto.randomUUID(), file, preview: URL.createObjectURL(file) };
    setPhotos((current) => [...current, photo]);
    changeDraft(userId, (draft) => ({ photos: [...draft.photos, { id: photo.id }] }));
    void keepFile(photo.id, file);
  }

  function refuse(message: string, shrinkable?: File): void {
    const refusedFile = { id: crypto.randomUUID(), message, shrinkable };
    setRefused((current) => [...current, refusedFile]);
  }

  async function whileReading(work: () => Promise<void>): Promise<void> {
    setReadings((count) => count + 1);
    await work().finally(() => setReadings((count) => count - 1));
  }

  async function addOne(file: File): Promise<void> {
    const checked = await checkFile(file, uploadMaxBytes).catch((): FileCheck => ({
      refusal: refusalMessage(file.name, NETWORK_ERROR),
    }));
    if ("refusal" in checked) refuse(checked.refusal, checked.shrinkable);
    else accept(checked.file);
  }

  function forget(gone: SelectedPhoto[]): void {
    for (const photo of gone) URL.revokeObjectURL(photo.preview);
    const ids = gone.map(({ id }) => id);
    setPhotos((current) => without(current, ids));
    changeDraft(userId, (draft) => ({ photos: without(draft.photos, ids) }));
    void dropFiles(ids);
  }

  return {
    photos,
    refused,
    leftOver,
    isReading: readings > 0,
    isRecovering: lostCount === undefined,
    hasLostPhotos: Boolean(lostCount),
    add: (files) =>
      whileReading(async () => {
        setRefused((current) => current.filter((earlier) => earlier.shrinkable));
        setLeftOver(files.slice(MAX_FILES_PER_DROP));
        for (const file of files.slice(0, MAX_FILES_PER_DROP)) await addOne(file);
      }),
    shrink: ({ id, shrinkable }) =>
      whileReading(async () => {
        if (!shrinkable) return;
        setRefused((current) => current.filter((other) => other.id !== id));
        await recompress(shrinkable, uploadMaxBytes).then(accept, () =>
          refuse(
            refusalMessage(
              shrinkable.name,
              "We could not make it smaller here. Please save a smaller copy.",
            ),
          ),
        );
      }),
    change(id, change) {
      const changed = <Photo extends { id: string }>(all: Photo[]): Photo[] =>
        all.map((photo) => (photo.id === id ? { ...photo, ...change } : photo));
      setPhotos(changed);
      changeDraft(userId, (draft) => ({ photos: changed(draft.photos) }));
    },
    remove: (id) => forget(photos.filter((photo) => photo.id === id)),
    clear() {
      forget(photos);
      setRefused([]);
      setLeftOver([]);
      setLostCount(0);
    },
  };
}
