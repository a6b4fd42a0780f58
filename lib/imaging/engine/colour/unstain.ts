import { areaOf, clamped, type Raster } from "@/lib/imaging/pixels/raster";
import { stretchRow } from "@/lib/imaging/pixels/stretch-row";
import { type Correct, type Listed, placeOnView } from "./correction";

/** The density that stands for no stain. As many steps again multiply a channel by e. */
const CLEAR = 128;

/** A small picture of a colour print's stains: their density in red, green and blue. */
export type Blotches = Listed;

export const blotchedShare = ({ data }: Raster): number =>
  data.filter((density) => density !== CLEAR).length / data.length;

function gainsOf(blotches: Blotches, channel: number) {
  const data = Float32Array.from({ length: areaOf(blotches) }, (_, index) =>
    Math.exp(blotches.data[3 * index + channel] / CLEAR - 1),
  );
  return { ...blotches, data };
}

/** A stain is a filter over the print, so dividing it out leaves the detail beneath it. */
export function unstainer(blotches: Blotches): Correct {
  const planes = [0, 1, 2].map((channel) => gainsOf(blotches, channel));
  return (pixels, part) => {
    const { data, width, height } = pixels;
    const { left, across, rowAt } = placeOnView(blotches, pixels, part);
    const [output, gains] = [clamped(pixels), new Float32Array(width)];
    for (let y = 0; y < height; y++) {
      planes.forEach((plane, channel) => {
        stretchRow(plane, rowAt(y), left, across, gains);
        for (let x = 0, at = 3 * y * width + channel; x < width; x++, at += 3)
          output[at] = data[at] * gains[x];
      });
    }
  };
}
