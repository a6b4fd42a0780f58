import type { Size } from "@/lib/domain/size";
import { channelsOf, type Raster, resize } from "./raster";

/** Catmull-Rom weights of the four pixels around a point that lies `t` past the second. */
export function cubicWeights(t: number): number[] {
  return [
    t * (t * (1 - 0.5 * t) - 0.5),
    t * t * (1.5 * t - 2.5) + 1,
    t * (t * (2 - 1.5 * t) + 0.5),
    t * t * (0.5 * t - 0.5),
  ];
}

/** Stretches each row to `length` and turns the picture on its side, so two passes do both ways. */
function stretchRows(source: Raster, length: number): Raster {
  const { data, width, height } = source;
  const channels = channelsOf(source);
  const turned = new Uint8ClampedArray(length * height * channels);
  for (let x = 0, to = 0; x < length; x++) {
    const centre = ((x + 0.5) * width) / length - 0.5;
    const [w0, w1, w2, w3] = cubicWeights(centre - Math.floor(centre));
    const [x0, x1, x2, x3] = [-1, 0, 1, 2].map(
      (step) => Math.min(Math.max(Math.floor(centre) + step, 0), width - 1) * channels,
    );
    for (let row = 0; row < data.length; row += width * channels) {
      for (let at = row; at < row + channels; at++) {
        turned[to++] =
          w0 * data[at + x0] + w1 * data[at + x1] + w2 * data[at + x2] + w3 * data[at + x3];
      }
    }
  }
  return { data: new Uint8Array(turned.buffer), width: height, height: length };
}

/**
 * Resizes without moving the picture. sharp shifts what it enlarges by half a pixel, which is
 * enough to put a mask beside a hairline. This is slower, so it is for small pictures.
 */
export async function resample(raster: Raster, size: Size): Promise<Raster> {
  const isReduction = size.width <= raster.width && size.height <= raster.height;
  // Lanczos would ring at edges, and its rings pass for hairlines.
  if (isReduction) return resize(raster, size, "linear");
  return stretchRows(stretchRows(raster, size.width), size.height);
}

export function mirrorImage(raster: Raster): Raster {
  const { data, width, height } = raster;
  const channels = channelsOf(raster);
  const mirrored = new Uint8Array(data.length);
  for (let index = 0; index < width * height; index++) {
    const opposite = index + width - 1 - 2 * (index % width);
    for (let channel = 0; channel < channels; channel++) {
      mirrored[opposite * channels + channel] = data[index * channels + channel];
    }
  }
  return { data: mirrored, width, height };
}
