import { randomUUID } from "node:crypto";
import { openAsBlob } from "node:fs";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { HOUR } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";
import { whileDiskHasRoom } from "@/lib/runtime/disk-space";
import { hasErrorCode } from "@/lib/runtime/files";
import { atEndOfRequest } from "@/lib/runtime/request-scope";

/** Far longer than any request lasts. */
const STALE_AFTER = HOUR;

/** Beside the stored files where there are any, since a temporary folder may be held in memory. */
function formFolder(): string {
  const { blob, dataDir } = getSettings();
  return path.join(/* turbopackIgnore: true */ blob ? tmpdir() : dataDir, "heirloom-incoming");
}

/** Parks a form's file on disk until its request ends, so that a slow sender costs no memory. */
export async function parkFormFile(
  name: string,
  content: AsyncIterable<Uint8Array>,
): Promise<File> {
  const folder = formFolder();
  const file = path.join(/* turbopackIgnore: true */ folder, `${Date.now()}-${randomUUID()}`);
  atEndOfRequest(() => rm(file, { force: true }));
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(file, whileDiskHasRoom(folder, content), { mode: 0o600 });
  return new File([await openAsBlob(file)], name);
}

/** What a killed process left behind. */
export async function removeStaleFormFiles(): Promise<void> {
  const folder = formFolder();
  const names = await readdir(/* turbopackIgnore: true */ folder).catch((error: unknown) => {
    if (hasErrorCode(error, "ENOENT")) return [];
    throw error;
  });
  const stale = names.filter((name) => Number.parseInt(name) < Date.now() - STALE_AFTER);
  for (const name of stale)
    await rm(path.join(/* turbopackIgnore: true */ folder, name), { force: true });
}
