import type { RestorationReport } from "@/lib/domain/restoration-report";
import { erode, MARKED, markedShare } from "../pixels/masks";
import { longSideOf, type Raster } from "../pixels/raster";

/** A hole this deep, as a share of the long side, held more than a fill can guess. */
const LARGE_LOSS_DEPTH = 0.016;
const BADLY_WORN_SHARE = 0.1;
const DAMAGED_FACE_SHARE = 0.025;

export function judgeUnmended(mask: Raster, faces: number[][]): RestorationReport["unmended"] {
  const deepest = erode(mask, Math.ceil(longSideOf(mask) * LARGE_LOSS_DEPTH));
  const damagedShare = (face: number[]) =>
    face.filter((index) => mask.data[index] === MARKED).length / face.length;
  return {
    largeLoss: deepest.data.includes(MARKED) || markedShare(mask) > BADLY_WORN_SHARE,
    damageAcrossFace: faces.some((face) => damagedShare(face) > DAMAGED_FACE_SHARE),
  };
}
