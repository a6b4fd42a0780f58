import { HOUR } from "@/lib/domain/time";

export const MODES = ["ai", "human"] as const;
export type Mode = (typeof MODES)[number];

export const PHOTO_STATUSES = ["uploaded", "processing", "completed", "error"] as const;
export type PhotoStatus = (typeof PHOTO_STATUSES)[number];

export const UNFINISHED_STATUSES: PhotoStatus[] = ["uploaded", "processing"];

export const ARTIST_TURNAROUND = 48 * HOUR;

export function isUnfinished(status: PhotoStatus): boolean {
  return UNFINISHED_STATUSES.includes(status);
}

/**
 * Whether the result can be opened, downloaded, shared and printed. What was bought stays so under
 * any status that an admin sets, except while the engine is replacing it.
 */
export function hasUsableResult({
  status,
  mode,
  isPaid,
  version,
}: {
  status: PhotoStatus;
  mode: Mode;
  isPaid: boolean;
  version: number;
}): boolean {
  if (status === "completed") return true;
  return isPaid && version > 0 && !(mode === "ai" && isUnfinished(status));
}
