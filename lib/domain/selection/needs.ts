// How the grid sorts a batch.
import { hasUsableResult, isUnfinished } from "@/lib/domain/photos/photos";
import type { BatchWork } from "@/lib/domain/replies/many";
import type { Restoration } from "@/lib/domain/replies/photos";
import { isWorthBuying, mayBeNegative, needsHelp } from "@/lib/domain/results/next-step";
import { hasHardlyChanged } from "@/lib/domain/results/report";

/** In the order of the grid. */
export const NEEDS = [
  "paid",
  "finished",
  "negative",
  "unchanged",
  "help",
  "copy",
  "rebuilding",
  "artist",
  "working",
  "failed",
] as const;
export type Need = (typeof NEEDS)[number];

export interface NeedGroup {
  need: Need;
  photos: Restoration[];
}

const HANDFUL = 6;

export function opensOnGrid(batch: Restoration[]): boolean {
  return batch.length > HANDFUL;
}

export function needOf(photo: Restoration, work?: BatchWork): Need {
  if (!hasUsableResult(photo)) {
    if (!isUnfinished(photo.status)) return "failed";
    return photo.mode === "human" ? "artist" : "working";
  }
  if (work?.rebuildingIds.includes(photo.id)) return "rebuilding";
  if (photo.isPaid) return "paid";
  if (work?.handedOverIds.includes(photo.id)) return "artist";
  if (photo.copyOfId && !isWorthBuying(photo)) return "copy";
  if (mayBeNegative(photo)) return "negative";
  if (needsHelp(photo, photo.chosenOption)) return "help";
  const isUnchanged = photo.report && hasHardlyChanged(photo.report) && !isWorthBuying(photo);
  return isUnchanged ? "unchanged" : "finished";
}

/** Each group keeps the batch's order, and an empty one is left out. */
export function groupByNeed(batch: Restoration[], work?: BatchWork): NeedGroup[] {
  const needs = batch.map((photo) => needOf(photo, work));
  return NEEDS.map((need) => ({
    need,
    photos: batch.filter((_, index) => needs[index] === need),
  })).filter(({ photos }) => photos.length > 0);
}
