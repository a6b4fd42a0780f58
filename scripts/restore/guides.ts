import { existsSync } from "node:fs";
import path from "node:path";
import { listPhotos, resolveFromUser } from "./list-photos";

/** Matches guides to results by name, without the extension. One file for one photo may have any name. */
export async function findGuides(
  given: string | undefined,
  photoCount: number,
): Promise<(name: string) => string | undefined> {
  if (!given) return () => undefined;
  const place = resolveFromUser(given);
  if (!existsSync(place)) {
    console.error(`--guide: ${given}: No such file or folder.`);
    process.exit(2);
  }
  const guides = await listPhotos([place]);
  if (photoCount === 1 && guides[0] === place) return () => place;
  return (name) =>
    guides.find((guide) => path.parse(guide).name.toLowerCase() === name.toLowerCase());
}
