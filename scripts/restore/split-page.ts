import { readFile } from "node:fs/promises";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { cutOut } from "@/lib/imaging/prepare/cut-out";
import { findPhotos } from "@/lib/imaging/prepare/find-photos";

export interface Piece {
  bytes: Uint8Array;
  name: string;
  /** For the progress line: "" or " (photo 2 of 4)". */
  note: string;
}

/** "name-1", "name-2"..., or "name (2)-1" if another file's results would be overwritten. */
function claimNames(name: string, count: number, names: string[]): string[] {
  const taken = new Set(names.map((other) => other.toLowerCase()));
  for (let copy = 1; ; copy++) {
    const stem = copy === 1 ? name : `${name} (${copy})`;
    const wanted = Array.from({ length: count }, (_, index) => `${stem}-${index + 1}`);
    if (wanted.some((other) => taken.has(other.toLowerCase()))) continue;
    names.push(...wanted);
    return wanted;
  }
}

/**
 * The pictures to restore from one file: with `split`, each photo of a page, and otherwise the file
 * itself. `names` holds every name in use, and gains those of the pieces.
 */
export async function* piecesOf(
  file: string,
  name: string,
  { split, names }: { split: boolean; names: string[] },
): AsyncGenerator<Piece> {
  const bytes = await readFile(file);
  const page = split ? await decodePhoto(bytes) : undefined;
  const photos = page ? (await findPhotos(page)).photos : [];
  if (!page || photos.length === 0) return yield { bytes, name, note: "" };

  for (const [index, pieceName] of claimNames(name, photos.length, names).entries()) {
    yield {
      bytes: await encodePhoto(await cutOut(page, photos[index]), "png"),
      name: pieceName,
      note: ` (photo ${index + 1} of ${photos.length})`,
    };
  }
}
