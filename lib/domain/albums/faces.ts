import { hasUsableResult } from "@/lib/domain/photos/photos";
import type { Restoration } from "@/lib/domain/replies/photos";
import { MAX_FACES_SHOWN, type RestorationReport } from "@/lib/domain/results/report";
import { CAPTION_LIMITS } from "./caption";

export interface FaceToName {
  photo: Restoration;
  /** Its crop's, from 1. */
  number: number;
}

/** Crops have no watermark, so only a paid photo gives one of everybody that a caption can name. */
export function facesWithCrops(
  report: RestorationReport | null,
  isPaid: boolean,
): RestorationReport["faces"] {
  return report?.faces.slice(0, isPaid ? CAPTION_LIMITS.people : MAX_FACES_SHOWN) ?? [];
}

/** From left to right, as a caption names them. */
export function facesToName(photo: Restoration): FaceToName[] {
  if (photo.mode !== "ai" || !hasUsableResult(photo)) return [];
  return facesWithCrops(photo.report, photo.isPaid)
    .map(({ left, width }, index) => ({ middle: left + width / 2, number: index + 1 }))
    .sort((first, second) => first.middle - second.middle)
    .map(({ number }) => ({ photo, number }));
}
