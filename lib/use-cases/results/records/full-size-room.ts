import type { PhotoRow } from "@/db/schema";
import { sum } from "@/lib/domain/numbers";
import { getSettings } from "@/lib/env";
import { freeBytes, RESERVE } from "@/lib/runtime/disk-space";

/** A grainy picture's PNG and JPEG together. */
const BYTES_PER_PIXEL = 3;

export function fullSizeBytesOf({ resultSizes }: Pick<PhotoRow, "resultSizes">): number {
  const areas = Object.values(resultSizes).map(({ width, height }) => width * height);
  return BYTES_PER_PIXEL * sum(areas);
}

export function hasRoomForFiles(bytes: number): boolean {
  const { blob, dataDir } = getSettings();
  return Boolean(blob) || freeBytes(dataDir) >= RESERVE.files + bytes;
}
