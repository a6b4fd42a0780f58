import path from "node:path";
import { getSecret, getSettings } from "@/lib/env";
import { BlobStorage } from "./blob-storage";
import { DiskStorage } from "./disk-storage";
import type { Storage } from "./storage";

export type { StoredFile } from "./storage";

function diskStorage(): DiskStorage {
  const root = path.join(/* turbopackIgnore: true */ getSettings().dataDir, "files");
  return new DiskStorage(root, getSecret());
}

export function getStorage(): Storage {
  const { blob } = getSettings();
  return blob ? new BlobStorage(blob) : diskStorage();
}

/** Null when files live in Vercel Blob, which receives uploads itself. */
export function getDiskStorage(): DiskStorage | null {
  return getSettings().blob ? null : diskStorage();
}

export async function readIfStored(key: string): Promise<Uint8Array | null> {
  const file = await getStorage().open(key);
  return file && new Uint8Array(await new Response(file.stream).arrayBuffer());
}

export function missingFile(key: string): Error {
  return new Error(`Stored file is missing: ${key}`);
}

/** The whole of a file that must exist. */
export async function readStored(key: string): Promise<Uint8Array> {
  const bytes = await readIfStored(key);
  if (!bytes) throw missingFile(key);
  return bytes;
}

export async function isStored(key: string): Promise<boolean> {
  const file = await getStorage().open(key);
  await file?.stream.cancel();
  return file !== null;
}
