import { clamp } from "@/lib/domain/numbers";
import { MARKED, regionsOf } from "@/lib/imaging/pixels/masks";
import { quantile } from "@/lib/imaging/pixels/measure";
import { areaOf, blankRaster, copyRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { kinChance } from "./palette";

/** Wider than a hint's kin, since a garment has its folds and its side in shadow. */
const OF_ONE_CLOTH = { from: 0.2, to: 0.4 };
/** Of the picture. A smaller piece is a fold, a button or a collar. */
const LEAST_GARMENT = 0.004;
const MOST_GARMENTS = 60;

/** How much of its dye each of its places takes. */
export type Garment = Map<number, number>;

/** Each of a plane's channels' median over some places. */
export function typicalOf(plane: ArrayLike<number>, channels: number, places: number[]) {
  return Float32Array.from({ length: channels }, (_, channel) =>
    quantile(Float32Array.from(places, (place) => plane[place * channels + channel]).sort(), 0.5),
  );
}

/**
 * Largest first. What hangs together and is like the most of it makes one garment, and the rest is
 * searched again: a jacket, and then the blouse under it. `clothes` is each place's chance.
 */
export function findGarments(clothes: Raster, kinship: Float32Array): Garment[] {
  const { from, to } = OF_ONE_CLOTH;
  const largeRegionsOf = (plane: Raster, level: number): number[][] =>
    regionsOf(plane, level).filter(({ length }) => length >= LEAST_GARMENT * areaOf(plane));
  const garments: Garment[] = [];
  const unclaimed = copyRaster(clothes);

  for (let foundBefore = -1; foundBefore < garments.length;) {
    foundBefore = garments.length;
    const likeness = blankRaster(clothes, 1);
    for (const outfit of largeRegionsOf(unclaimed, MARKED / 2)) {
      const cloth = typicalOf(kinship, kinship.length / areaOf(clothes), outfit);
      for (const place of outfit)
        likeness.data[place] = clothes.data[place] * kinChance(kinship, place, cloth);
    }
    for (const places of largeRegionsOf(likeness, from * MARKED)) {
      const shareAt = (place: number) => (likeness.data[place] / MARKED - from) / (to - from);
      garments.push(new Map(places.map((place) => [place, clamp(shareAt(place), 0, 1)])));
      for (const place of places) unclaimed.data[place] = 0;
    }
  }
  return garments.sort((first, second) => second.size - first.size).slice(0, MOST_GARMENTS);
}
