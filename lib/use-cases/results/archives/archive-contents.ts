import { uniqueNamer } from "@/lib/domain/photos/file-names";
import { awaitFullSizes } from "@/lib/use-cases/results/records/full-size";
import type { Archive, ServedFile } from "@/lib/use-cases/files/served-file";

/** Once a ZIP has begun it can no longer say what went wrong, so its files are made first. */
export async function awaitContents(files: ServedFile[]): Promise<Omit<Archive, "fileName">> {
  const failed = await awaitFullSizes(files.flatMap((file) => file.fullSizeOf ?? []));
  const uniqueName = uniqueNamer();
  const named = files.map(({ fileName, fullSizeOf, open }) => ({
    name: uniqueName(fileName),
    open,
    isMade: !failed.some(
      ({ id, version }) => id === fullSizeOf?.id && version === fullSizeOf.version,
    ),
  }));
  return {
    entries: named.filter(({ isMade }) => isMade),
    missing: named.filter(({ isMade }) => !isMade).map(({ name }) => name),
  };
}
