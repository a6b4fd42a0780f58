import type { Size } from "@/lib/domain/size";
import { regionChances } from "@/lib/imaging/engine/people/regions";
import { quantile } from "@/lib/imaging/pixels/measure";
import { areaOf, type Raster } from "@/lib/imaging/pixels/raster";
import { type Box, boxBetween, readBox } from "@/lib/imaging/pixels/tiles";

/** Borders and mounts are not part of the picture and would mislead every measure. */
export const BORDER_SHARE = 0.04;
/** Of a print. Where a border would leave less, it is a sky or a backdrop. */
const LEAST_PICTURE = 1 / 3;

export function withoutBorder(image: Raster, share = BORDER_SHARE): Raster {
  const left = Math.floor(image.width * share);
  const top = Math.floor(image.height * share);
  return readBox(image, {
    left,
    top,
    width: image.width - 2 * left,
    height: image.height - 2 * top,
  });
}

/**
 * The box of what lies inside a border of any width, less the same share. A white one would
 * otherwise pass for a dim print's highlights. `regions` is the layout model's.
 */
export function pictureBox(print: Size, regions?: Raster | null): Box {
  const border = regions && regionChances("border", regions, print).values;
  const all = Array.from({ length: areaOf(print) }, (_, index) => index);
  const inside = all.filter((index) => !border || border[index] < 0.5);
  const picture = inside.length > LEAST_PICTURE * all.length ? inside : all;
  const columns = Uint16Array.from(picture, (index) => index % print.width).sort();
  const rows = Uint16Array.from(picture, (index) => index / print.width);
  const [left, top] = [columns, rows].map((places) => quantile(places, BORDER_SHARE));
  const [right, bottom] = [columns, rows].map((places) => quantile(places, 1 - BORDER_SHARE));
  return boxBetween(left, top, right + 1, bottom + 1);
}
