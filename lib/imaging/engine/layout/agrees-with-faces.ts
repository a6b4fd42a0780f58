import type { Face } from "@/lib/imaging/engine/faces/face";
import { findFaces } from "@/lib/imaging/engine/faces/find-faces";
import { fromSharp, type Raster, toSharp } from "@/lib/imaging/pixels/raster";

function isUpright({ x, y, landmarks }: Face): boolean {
  const [forehead] = landmarks.oval;
  return y - forehead.y > Math.abs(x - forehead.x);
}

/**
 * Whether those clockwise quarter turns leave someone upright, if anyone is seen. Faces cannot
 * choose the turn, since one on its head often passes for upright.
 */
export async function agreesWithFaces(
  picture: Raster,
  turns: number,
  isNegative = false,
): Promise<boolean> {
  const faces = await findFaces(await fromSharp(toSharp(picture).rotate(90 * turns)), isNegative);
  return faces.length === 0 || faces.some(isUpright);
}
