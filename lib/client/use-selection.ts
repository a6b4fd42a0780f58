import { useState } from "react";
import type { Cut } from "@/lib/domain/prepare/cuts";
import type { Edits } from "@/lib/domain/prepare/edits";
import { MAX_FILES_PER_DROP, refusalMessage } from "@/lib/domain/uploads";
import { NETWORK_ERROR } from "./api";
import { checkFile, type FileCheck } from "./check-file";
import { recompress } from "./recompress";
import { useShop } from "./shop-context";

/** What the customer confirmed in the preparing tools. */
export interface Prepared {
  edits: Edits;
  cuts: Cut[];
  /** A data URL for each cut. */
  previews: string[];
}

export interface SelectedPhoto {
  id: string;
  file: File;
  /** An object URL. */
  preview: string;
  /** Set once the file has been sent ahead to be prepared, so that it travels only once. */
  uploadId?: string;
  prepared?: Prepared;
}

export type PhotoChange = Pick<SelectedPhoto, "uploadId" | "prepared">;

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
  add(files: File[]): Promise<void>;
  shrink(refusedFile: RefusedFile): Promise<void>;
  change(id: string, change: PhotoChange): void;
  remove(id: string): void;
  clear(): void;
}

/** The files that the customer has chosen and not yet sent. */
export function useSelection(): Selection {
  const { uploadMaxBytes } = useShop();
  const [photos, setPhotos] = useState<SelectedPhoto[]>([]);
  const [refused, setRefused] = useState<RefusedFile[]>([]);
  const [leftOver, setLeftOver] = useState<File[]>([]);
  const [readings, setReadings] = useState(0);

  function accept(file: File): void {
    const photo = { id: crypto.randomUUID(), file, preview: URL.createObjectURL(file) };
    setPhotos((current) => [...current, photo]);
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
    setPhotos((current) => current.filter((photo) => !gone.includes(photo)));
  }

  return {
    photos,
    refused,
    leftOver,
    isReading: readings > 0,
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
    change: (id, change) =>
      setPhotos((current) =>
        current.map((photo) => (photo.id === id ? { ...photo, ...change } : photo)),
      ),
    remove: (id) => forget(photos.filter((photo) => photo.id === id)),
    clear() {
      forget(photos);
      setRefused([]);
      setLeftOver([]);
    },
  };
}
