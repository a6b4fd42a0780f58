/** Upright, interleaved 8-bit sRGB pixels: three bytes each, with no padding between rows. */
export interface RgbImage {
  data: Uint8Array;
  width: number;
  height: number;
}
