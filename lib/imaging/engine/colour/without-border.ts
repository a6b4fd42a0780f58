import type { Raster } from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";

/** Borders and mounts are not part of the picture and would mislead every measure. */
export const BORDER_SHARE = 0.04;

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
