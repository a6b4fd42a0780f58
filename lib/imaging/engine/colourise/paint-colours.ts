import type { ColourHint } from "@/lib/domain/studio/edits";
import { luminanceAt, writeLab } from "@/lib/imaging/pixels/lab";
import { BYTE_OF_LIGHT, DEEP_WHITE, LIGHT_OF_BYTE } from "@/lib/imaging/pixels/light";
import {
  areaOf,
  blankRaster,
  lumaAt,
  type Raster,
  resize,
  shrinkTo,
} from "@/lib/imaging/pixels/raster";
import { resample } from "@/lib/imaging/pixels/resample";
import { type Box, inPixels, readBox } from "@/lib/imaging/pixels/tiles";
import { followHints } from "./follow-hints";
import type { Palette } from "./palette";

const WASH_SIDE = 640;
/** The wash is drawn at this lightness, where bytes hold a hue well. */
const WASH_LIGHTNESS = 62;
/** Deep shadows would turn a little chroma into a glaring hue. */
const LARGEST_GAIN = 1.8;
/** In levels. A neighbour that differs by this much has half a say. */
const EDGE = 10;

export interface Colouring {
  palette: Palette;
  /** In shares of the picture's sides, like `print`. */
  hints: ColourHint[];
  /** In percent. */
  strength: number;
  print?: Box;
}

/** The palette at a finer size. Each pixel listens to the places near it that are as bright, so colour ends at edges. */
async function washOf(
  picture: Raster,
  { palette, hints, strength, print }: Colouring,
): Promise<Raster> {
  const grey = await shrinkTo(picture, WASH_SIDE);
  const box = print ? inPixels(print, grey) : { ...grey, left: 0, top: 0 };
  const coarse = await resample(readBox(grey, box), palette);
  const inPrint = (hint: ColourHint) => ({
    ...hint,
    x: (hint.x * grey.width - box.left) / box.width,
    y: (hint.y * grey.height - box.top) / box.height,
  });
  const chroma = followHints(palette, hints.map(inPrint));
  const wash = blankRaster(grey, 3);
  for (let index = 0; index < areaOf(grey); index++) {
    const x = (((index % grey.width) + 0.5 - box.left) * palette.width) / box.width - 0.5;
    const y =
      ((Math.floor(index / grey.width) + 0.5 - box.top) * palette.height) / box.height - 0.5;
    const level = lumaAt(grey.data, index * 3);
    let [a, b, total] = [0, 0, 1e-9];
    for (
      let row = Math.max(0, Math.round(y) - 1);
      row <= Math.min(palette.height - 1, Math.round(y) + 1);
      row++
    ) {
      for (
        let column = Math.max(0, Math.round(x) - 1);
        column <= Math.min(palette.width - 1, Math.round(x) + 1);
        column++
      ) {
        const place = row * palette.width + column;
        const unlikeness = (level - lumaAt(coarse.data, place * 3)) / EDGE;
        const weight =
          ((1.5 - Math.abs(row - y)) * (1.5 - Math.abs(column - x))) /
          (1 + unlikeness * unlikeness);
        a += weight * chroma[2 * place];
        b += weight * chroma[2 * place + 1];
        total += weight;
      }
    }
    const gain =
      (Math.min(LARGEST_GAIN, (WASH_LIGHTNESS + 16) / (level / 2.55 + 16)) * strength) /
      100 /
      total;
    writeLab(wash.data, index * 3, WASH_LIGHTNESS, a * gain, b * gain);
  }
  return wash;
}

/** A copy in colour, with each pixel's own lightness. A colour that does not fit is weakened, not clipped. */
export async function paintColours(picture: Raster, colouring: Colouring): Promise<Raster> {
  const coloured = await resize(await washOf(picture, colouring), picture, "linear");
  const { data } = coloured;
  for (let at = 0; at < data.length; at += 3) {
    const light = luminanceAt(picture.data, at);
    const scale = light / luminanceAt(data, at);
    const red = LIGHT_OF_BYTE[data[at]] * scale - light;
    const green = LIGHT_OF_BYTE[data[at + 1]] * scale - light;
    const blue = LIGHT_OF_BYTE[data[at + 2]] * scale - light;
    const share = Math.min(1, Math.max(0, 1 - light) / Math.max(red, green, blue, 1e-9));
    data[at] = BYTE_OF_LIGHT[((light + share * red) * DEEP_WHITE) | 0];
    data[at + 1] = BYTE_OF_LIGHT[((light + share * green) * DEEP_WHITE) | 0];
    data[at + 2] = BYTE_OF_LIGHT[((light + share * blue) * DEEP_WHITE) | 0];
  }
  return coloured;
}
