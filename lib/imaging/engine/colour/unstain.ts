import type { Size } from "@/lib/domain/size";
import { PAINT } from "@/lib/domain/studio/paint-strokes";
import { type Painted, paintOnPrint } from "@/lib/imaging/engine/paint-on-print";
import { type Field, fieldOf, spreadOut } from "@/lib/imaging/pixels/fields";
import { MARKED, maskWhere } from "@/lib/imaging/pixels/masks";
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

/** From 0 to 1: how much of each cell is free of the brushes that count. */
async function bareOf(
  cells: Size,
  paint: Raster,
  counts: (brush: number) => boolean,
): Promise<Field> {
  const cover = await resize(
    maskWhere(paint, (at) => counts(paint.data[at])),
    cells,
    "linear",
  );
  return fieldOf(cells, (at) => 1 - cover.data[at] / MARKED);
}

/**
 * Mend and Copy take their colour from around them, so a stain goes on under them only as far as it
 * lies around them. Dividing out one that is gone would leave a blue one. Under Keep there is none.
 */
export async function unpainted(blotches: Blotches, painted: Painted): Promise<Blotches> {
  const fine = { width: OVERSAMPLE * blotches.width, height: OVERSAMPLE * blotches.height };
  const byHand = { ...painted, takenBack: undefined };
  const paint = { ...fine, data: await paintOnPrint(byHand, fine) };
  const untouched = await bareOf(blotches, paint, (brush) => brush > 0);
  const unmended = await bareOf(blotches, paint, (brush) => brush > 0 && brush !== PAINT.keep);
  const unkeptAt = (at: number) => untouched.values[at] / (unmended.values[at] || 1);
  const planes = [0, 1, 2].map((channel) => {
    const stain = fieldOf(
      blotches,
      (at) => (blotches.data[3 * at + channel] - CLEAR) * unkeptAt(at),
    );
    return spreadOut(stain, unmended).values;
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
