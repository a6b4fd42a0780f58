import { randomUUID } from "node:crypto";
import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";

export function hasErrorCode(error: unknown, code: string): boolean {
  return error instanceof Error && "code" in error && error.code === code;
}

/** What Windows and some network file systems answer when asked to flush a folder. */
export function isFolderFlushRefusal(error: unknown): boolean {
  return ["EINVAL", "EBADF", "EPERM", "ENOTSUP"].some((code) => hasErrorCode(error, code));
}

/** Waits until the disk itself holds the file's content, or the folder's list of names. */
export async function flushToDisk(target: string, kind: "file" | "folder"): Promise<void> {
  const handle = await open(/* turbopackIgnore: true */ target, kind === "file" ? "r+" : "r");
  try {
    await handle.sync();
  } catch (error) {
    if (kind === "file" || !isFolderFlushRefusal(error)) throw error;
  } finally {
    await handle.close();
  }
}

/** Makes a private folder inside `root`, with its parents, so that they outlast a power cut. */
export async function makeLastingFolder(folder: string, root: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (let inner = folder; inner.startsWith(root); inner = path.dirname(inner))
    await flushToDisk(path.dirname(inner), "folder");
}

/**
 * Written aside and then renamed, so that neither a crash nor a reader meets half a file. Once
 * this has returned, a power cut cannot take the file.
 */
export async function writeWhole(
  file: string,
  content: Uint8Array | AsyncIterable<Uint8Array>,
): Promise<void> {
  const draft = `${file}.${randomUUID()}.part`;
  try {
    await writeFile(draft, content);
    await flushToDisk(draft, "file");
    await rename(draft, file);
    await flushToDisk(path.dirname(file), "folder");
  } finally {
    await rm(draft, { force: true });
  }
}
