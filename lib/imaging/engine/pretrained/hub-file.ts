import { createHash } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import path from "node:path";
import { MINUTE } from "@/lib/domain/time";
import type { HubSettings } from "@/lib/env/hub-settings";
import { hasErrorCode, writeWhole } from "@/lib/runtime/files";

const DOWNLOAD_LIMIT = 20 * MINUTE;

/** One exact file of a model on Hugging Face. */
export interface HubFile {
  repository: string;
  revision: string;
  name: string;
  sha256: string;
}

const isGenuine = (bytes: Uint8Array, { sha256 }: HubFile) =>
  createHash("sha256").update(bytes).digest("hex") === sha256;

async function download(file: HubFile, hubUrl: string): Promise<Buffer> {
  const url = `${hubUrl}/${file.repository}/resolve/${file.revision}/${file.name}`;
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT) });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`The hub answered ${response.status} for ${file.repository}`);
  }
  const bytes = Buffer.from(await response.arrayBuffer());
  if (!isGenuine(bytes, file)) throw new Error(`The hub's ${file.name} has the wrong checksum`);
  return bytes;
}

export function hubFilePath(file: HubFile, { folder }: HubSettings): string {
  return path.join(/* turbopackIgnore: true */ folder, file.repository, file.name);
}

/** The file's bytes, from the folder if it holds a genuine copy, else downloaded into it. */
export async function readHubFile(
  file: HubFile,
  hub: HubSettings,
  onDownload = () => {},
): Promise<Buffer> {
  const target = hubFilePath(file, hub);
  const kept = await readFile(/* turbopackIgnore: true */ target).catch((error: unknown) => {
    if (!hasErrorCode(error, "ENOENT")) throw error;
  });
  if (kept && isGenuine(kept, file)) return kept;

  // First, so that a folder which cannot be made costs no download.
  await mkdir(path.dirname(target), { recursive: true });
  onDownload();
  const bytes = await download(file, hub.url);
  await writeWhole(target, bytes);
  return bytes;
}
