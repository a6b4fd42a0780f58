import { statfsSync } from "node:fs";
import path from "node:path";
import { ShopError } from "@/lib/domain/errors";
import { hasErrorCode } from "./files";

const MEGABYTE = 1024 * 1024;

/**
 * What must stay free. As a disk fills, guests stop first, then new photos, so that work under way
 * can finish, and the database last, so that orders are kept and photos can be deleted.
 */
export const RESERVE = {
  guests: 1024 * MEGABYTE,
  newWork: 256 * MEGABYTE,
  files: 128 * MEGABYTE,
  // Three of its log segments.
  database: 48 * MEGABYTE,
};

/** On the disk that holds this folder, or will hold it. */
export function freeBytes(folder: string): number {
  try {
    const { bavail, blocks, bsize } = statfsSync(/* turbopackIgnore: true */ folder);
    // Some network file systems report no size at all.
    return blocks === 0 ? Infinity : bavail * bsize;
  } catch (error) {
    const parent = path.dirname(folder);
    if (!hasErrorCode(error, "ENOENT") || parent === folder) throw error;
    return freeBytes(parent);
  }
}

export function refuseIfDiskIsLow(folder: string, reserve: number): void {
  const free = freeBytes(folder);
  if (free >= reserve) return;
  throw new ShopError(
    "service_unavailable",
    "Our server is running out of disk space, so we cannot do this just now. Please try again later.",
    { cause: new Error(`${folder} has ${Math.max(0, Math.floor(free / MEGABYTE))} MB free`) },
  );
}

/** Asks again for each piece, since many transfers may be filling the disk together. */
export async function* whileDiskHasRoom(
  folder: string,
  pieces: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  for await (const piece of pieces) {
    refuseIfDiskIsLow(folder, RESERVE.files + piece.length);
    yield piece;
  }
}
