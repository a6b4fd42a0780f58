import { type Painted, paintOnPrint } from "@/lib/imaging/engine/paint-on-print";
import { fieldOf, spreadOut } from "@/lib/imaging/pixels/fields";
import { MARKED, maskAbove } from "@/lib/imaging/pixels/masks";
import { areaOf, clamped, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { stretchRow } from "@/lib/imaging/pixels/stretch-row";
import { type Correct, type PlainRaster, placeOnView } from "./correction";

/** The density that stands for no stain. As many steps again multiply a channel by e. */
const CLEAR = 128;
/** Strokes are drawn this much finer than the stains, so that a thin one counts for little. */
const OVERSAMPLE = 4;

/** A small picture of a colour print's stains: their density in red, green and blue. */
export type Blotches = PlainRaster;

export const blotchedShare = ({ data }: Raster): number =>
  data.filter((density) => density !== CLEAR).length / data.length;

/**
 * A brush takes its colour from around it, so a stain goes on under it only as far as it lies around
 * it. Dividing out one that has been painted away would leave a blue one.
 */
export async function unpainted(blotches: Blotches, painted: Painted): Promise<Blotches> {
  const fine = { width: OVERSAMPLE * blotches.width, height: OVERSAMPLE * blotches.height };
  const paint = maskAbove({ ...fine, data: await paintOnPrint(painted, fine) }, 1);
  const cover = (await resize(paint, blotches, "linear")).data;
  const bare = fieldOf(blotches, (at) => 1 - cover[at] / MARKED);
  const planes = [0, 1, 2].map((channel) => {
    const stain = fieldOf(blotches, (at) => blotches.data[3 * at + channel] - CLEAR);
    return spreadOut(stain, bare).values;
  });
  const data = blotches.data.map((_, at) => CLEAR + Math.round(planes[at % 3][Math.floor(at / 3)]));
  return { ...blotches, data };
}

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
