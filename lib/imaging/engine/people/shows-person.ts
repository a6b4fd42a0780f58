import { MARKED } from "@/lib/imaging/pixels/masks";
import type { Raster } from "@/lib/imaging/pixels/raster";

/** `people` is from `findPeople`. */
export const showsPerson = (people: Raster, index: number): boolean =>
  people.data[index] > MARKED / 2;
