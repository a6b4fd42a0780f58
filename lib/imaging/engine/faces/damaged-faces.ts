import type { Size } from "@/lib/domain/size";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { type AlignedFace, alignFace } from "./axis";
import { findFaces } from "./find-faces";
import { type Face, locateFaces } from "./locate-faces";

/** Half of the width and height that is mirrored, in eye gaps. */
const HALF_WIDTH = 1.05;
const HALF_HEIGHT = 1.35;
/** A smaller face has no feature that is worth mirroring. */
const SMALLEST_EYE_GAP = 8;

export function forEachInFace(
  { x, y, eyeGap }: Face,
  { width, height }: Size,
  visit: (column: number, row: number) => void,
): void {
  const [across, down] = [HALF_WIDTH * eyeGap, HALF_HEIGHT * eyeGap];
  for (let row = Math.max(0, Math.ceil(y - down)); row < Math.min(height, y + down); row++) {
    const reach = across * Math.sqrt(Math.max(0, 1 - ((row - y) / down) ** 2));
    const end = Math.min(width, x + reach);
    for (let column = Math.max(0, Math.ceil(x - reach)); column < end; column++) visit(column, row);
  }
}

export function damagedShareOf(face: Face, damage: Raster): number {
  let [damaged, all] = [0, 0];
  forEachInFace(face, damage, (column, row) => {
    if (damage.data[row * damage.width + column]) damaged++;
    all++;
  });
  return damaged / Math.max(all, 1);
}

export function scaledFace(face: AlignedFace, scale: number): AlignedFace {
  const moved = (position: number) => (position + 0.5) * scale - 0.5;
  return { ...face, x: moved(face.x), y: moved(face.y), eyeGap: face.eyeGap * scale };
}

/** Damage can hide a face or break it in two, so `filled` is the photo after a first repair. */
export async function findDamagedFaces(filled: Raster, damage: Raster): Promise<AlignedFace[]> {
  return locateFaces(await findFaces(filled), filled)
    .filter((face) => face.eyeGap >= SMALLEST_EYE_GAP && damagedShareOf(face, damage) > 0)
    .map((face) => alignFace(filled, damage, face));
}
