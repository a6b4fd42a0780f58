import type { Size } from "@/lib/domain/size";

/** The longest side that libjpeg reads or writes. */
export const JPEG_MAX_SIDE = 65_500;

/** Scales a size down, never up, so that both sides lie between 1 and `maxSide`. */
export function fitWithin({ width, height }: Size, maxSide: number): Size {
  const scale = Math.min(1, Math.floor(maxSide) / Math.max(width, height));
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}
