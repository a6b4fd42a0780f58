import { getSettings } from "@/lib/env";
import { freeBytes, refuseIfDiskIsLow, RESERVE } from "@/lib/runtime/disk-space";

/** Null for a shop that keeps neither its database nor its files on a disk. */
function dataFolder(): string | null {
  const { databaseUrl, blob, dataDir } = getSettings();
  return databaseUrl && blob ? null : dataDir;
}

export function freeDataBytes(): number {
  const folder = dataFolder();
  return folder ? freeBytes(folder) : Infinity;
}

export function hasRoomForNewWork(): boolean {
  return freeDataBytes() >= RESERVE.newWork;
}

export function refuseNewWorkIfDiskIsLow(): void {
  const folder = dataFolder();
  if (folder) refuseIfDiskIsLow(folder, RESERVE.newWork);
}
