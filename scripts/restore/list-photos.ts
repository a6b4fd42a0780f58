import { readdir, stat } from "node:fs/promises";
import path from "node:path";

/** What folders hold besides photos. Any other file is tried, since formats are judged by content. */
const NOT_A_PHOTO = /^\.|^(thumbs\.db|desktop\.ini)$|\.(txt|md|json|xmp|aae|[ct]sv)$/i;

/** npm runs scripts from the project's root, and remembers where the user really was. */
export function resolveFromUser(given: string): string {
  return path.resolve(process.env.INIT_CWD ?? process.cwd(), given);
}

async function photosIn(folder: string, skippedFolder?: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const files = [];
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name, "en"))) {
    const file = path.join(folder, entry.name);
    if (NOT_A_PHOTO.test(entry.name) || file === skippedFolder) continue;
    files.push(...(entry.isDirectory() ? await photosIn(file, skippedFolder) : [file]));
  }
  return files;
}

/** Opens folders at any depth. A missing path stays in the list, to be reported in its turn. */
export async function listPhotos(paths: string[], skippedFolder?: string): Promise<string[]> {
  const files = [];
  for (const given of paths) {
    const isFolder = (await stat(given).catch(() => undefined))?.isDirectory();
    files.push(...(isFolder ? await photosIn(given, skippedFolder) : [given]));
  }
  return [...new Set(files)];
}
