import { runModel, toRaster, toTensor } from "../models";
import { forEachMarked, grow, MARKED, maskOf, regionsOf } from "../pixels/masks";
import { lumaAt, type Raster } from "../pixels/raster";
import { blendAt, resample } from "../pixels/resample";
import { type Box, readBox } from "../pixels/tiles";
import { meanOf, ramp } from "./certainty";

const SIDE = 112;
/** The model's `lighter` at this byte leaves the brightness as it is. */
const UNSHADED = 128;
/** In the model's pixels from the square's edge. The mending fades out there, to leave no seam. */
const FADE = { from: 0, to: 10 };
/** In the model's pixels. It would paint a dark spot over a smaller mark. */
const LARGEST_SPECK = 12;

interface Repair {
  original: Raster;
  filled: Raster;
  damageMap: Raster;
}

const fitted = (part: Raster) => resample(part, { width: SIDE, height: SIDE });

async function askMender({ original, filled }: Repair, mask: Raster, square: Box) {
  const { kept, lighter } = await runModel("face-mender", {
    pixels: toTensor(await fitted(readBox(original, square))),
    filled: toTensor(await fitted(readBox(filled, square))),
    mask: toTensor(mask),
  });
  return { kept: toRaster(kept), lighter: toRaster(lighter) };
}

/** Around the marks that are large enough to hide part of a feature. */
function worthShading(mask: Raster): Raster {
  const maskedArea = (mark: number[]) => meanOf(mask, mark) * mark.length;
  const large = regionsOf(mask, 1).filter((mark) => maskedArea(mark) > LARGEST_SPECK);
  return grow(maskOf(mask, large));
}

/** A shadow loses colour along with light. Otherwise a mended brow would be as red as the skin. */
function shade(data: Uint8ClampedArray, at: number, brightness: number, levels: number): void {
  for (let channel = at; channel < at + 3; channel++) {
    data[channel] += levels < 0 ? (levels * data[channel]) / Math.max(brightness, 1) : levels;
  }
}

async function mendFace(repair: Repair, square: Box): Promise<void> {
  const { original, filled, damageMap } = repair;
  const holes = readBox(damageMap, square);
  if (!holes.data.includes(MARKED)) return;

  const mask = await fitted(holes);
  const shaded = worthShading(mask);
  const { kept, lighter } = await askMender(repair, mask, square);
  const output = new Uint8ClampedArray(filled.data.buffer, filled.data.byteOffset);
  const inAnswer = (position: number) => ((position + 0.5) * SIDE) / square.width - 0.5;
  forEachMarked(holes, (index) => {
    const [column, row] = [index % square.width, Math.floor(index / square.width)];
    const [x, y] = [inAnswer(column), inAnswer(row)];
    const weight = ramp(Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y), FADE);
    if (weight === 0) return;

    const at = ((square.top + row) * filled.width + square.left + column) * 3;
    const share = (weight * blendAt(kept, x, y)) / 255;
    for (let channel = at; channel < at + 3; channel++) {
      output[channel] += share * (original.data[channel] - output[channel]);
    }
    if (blendAt(shaded, x, y) === 0) return;
    shade(output, at, lumaAt(filled.data, at), weight * (blendAt(lighter, x, y) - UNSHADED));
  });
}

/**
 * The filler sees too little to know a brow from a crack's shadow. This corrects its work in each
 * square, in place and only within the damage map, from the whole face and its other side.
 */
export async function mendFaces(repair: Repair, squares: Box[]): Promise<void> {
  for (const square of squares) await mendFace(repair, square);
}
