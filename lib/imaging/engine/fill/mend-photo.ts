import { longSideOf } from "@/lib/domain/size";
import { findDamagedFaces, scaledFace } from "../faces/damaged-faces";
import type { AlignedFace } from "../faces/axis";
import { copyRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { fillDamage } from "./fill-damage";
import { type Fill, halve } from "./half-size";

/** Faces are sought on a copy that is at most this long. */
const FACE_SEARCH_SIDE = 900;

async function facesToMend(scan: Raster, damage: Raster): Promise<AlignedFace[]> {
  if (longSideOf(scan) > FACE_SEARCH_SIDE) {
    return (await facesToMend(...halve(scan, damage))).map((face) => scaledFace(face, 2));
  }
  if (!damage.data.some(Boolean)) return [];
  return findDamagedFaces((await fillDamage(copyRaster(scan), damage)).picture, damage);
}

/** The filler's whole work on a photo, in place, for the detector's marks or a customer's strokes. */
export async function mendPhoto(
  scan: Raster,
  damage: Raster,
): Promise<Fill & { faces: AlignedFace[] }> {
  const faces = await facesToMend(scan, damage);
  return { ...(await fillDamage(scan, damage, { faces })), faces };
}
