import { ShopError } from "@/lib/domain/errors";
import { getStorage, type StoredFile } from "@/lib/providers/storage";
import { sha256 } from "@/lib/runtime/secrets";
import type { ResultVersion } from "./storage-keys";

export const JPEG = "image/jpeg";

/** A file that the caller may have. It is opened only if the browser's copy is out of date. */
export interface ServedFile {
  fileName: string;
  contentType: string;
  /** Changes whenever the bytes do. */
  tag: string;
  /** The version whose full sizes must be made before it can be opened. */
  fullSizeOf?: ResultVersion;
  open(): Promise<StoredFile>;
}

export interface ArchiveEntry {
  name: string;
  open(): Promise<StoredFile>;
}

export interface Archive {
  fileName: string;
  entries: ArchiveEntry[];
  /** The names of the files that could not be made. */
  missing: string[];
}

export function serveStored(key: string, fileName: string, contentType: string): ServedFile {
  return {
    fileName,
    contentType,
    tag: sha256(key),
    async open() {
      const file = await getStorage().open(key);
      if (!file) throw new ShopError("not_found", "This file is no longer stored.");
      return file;
    },
  };
}

export function fileOf(content: Uint8Array | string): StoredFile {
  const blob = new Blob([content as BlobPart]);
  return { stream: blob.stream(), size: blob.size };
}
