import type { Size } from "@/lib/domain/size";
import { type Raster, toSharp } from "./raster";

const STRIP_HEIGHT = 500;

/**
 * A picture at another size, from the top down, so that it need never be held whole. sharp
 * prepares the next strip while the caller works on this one.
 */
export async function* resizedStrips(
  picture: Raster,
  { width, height }: Size,
): AsyncGenerator<{ strip: Raster; top: number }> {
  async function read(top: number): Promise<Raster> {
    const size = { width, height: Math.min(STRIP_HEIGHT, height - top) };
    const pixels = toSharp(picture)
      .resize({ width, height, fit: "fill" })
      .extract({ ...size, left: 0, top });
    return { ...size, data: await pixels.raw().toBuffer() };
  }
  let next = read(0);
  for (let top = 0; top < height; top += STRIP_HEIGHT) {
    const strip = await next;
    if (top + STRIP_HEIGHT < height) next = read(top + STRIP_HEIGHT);
    yield { strip, top };
  }
}
