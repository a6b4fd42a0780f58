import type { Size } from "@/lib/domain/size";
import type { Face } from "@/lib/imaging/engine/faces/face";
import { maskWhere } from "@/lib/imaging/pixels/masks";
import { areaOf, blankRaster, clamped, type Raster } from "@/lib/imaging/pixels/raster";
import { type Fill, PAINTED_ANEW } from "../fill/half-size";
import type { Doubt } from "./suggestions";

/** Planes of one size, in whose pixels the faces are given. */
export interface Remains {
  /** By how many levels each doubtful mark stands out. */
  left: Raster;
  /** By how many half levels the finisher changed each pixel. Where it does much, it also leaves some. */
  evened: Raster;
  damageMap: Raster;
  /** Marks where too little of the scan came through to call it uncovered. */
  repainted: Raster;
  /** Largest first. */
  faces: Face[];
  people: Raster | null;
}

export function repaintedBy({ kept }: Fill, damage: Raster): Raster {
  return maskWhere(damage, (index) => damage.data[index] > 0 && kept.data[index] < PAINTED_ANEW);
}

export function leftBy(doubts: Doubt[], size: Size): Raster {
  const left = blankRaster(size, 1);
  const [levels, megapixels] = [clamped(left), areaOf(size) / 1e6];
  for (const { mark, boldness } of doubts) {
    for (const index of mark) levels[index] = (boldness * megapixels) / mark.length;
  }
  return left;
}
