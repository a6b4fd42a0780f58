// How one generated face becomes the print's, in a form that can be stored and laid on at any size.
import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import { type Affine, chained, inverseOf, moved, rescaling } from "@/lib/imaging/pixels/affine";
import { type Field, fieldOf, valueAt } from "@/lib/imaging/pixels/fields";
import { boxAround } from "@/lib/imaging/pixels/outlines";
import { readPicture } from "@/lib/imaging/pixels/own-files";
import { blankRaster, clamped, encodePng, type Raster } from "@/lib/imaging/pixels/raster";
import { sharpReaderOf } from "@/lib/imaging/pixels/warp";
import type { Flow } from "./flow";
import type { FaceView } from "./face-view";

const NO_CHANGE = 128;
/** A byte's steps to the side of a view, and to a factor of e in brightness. */
const [STEPS_PER_SIDE, STEPS_PER_E] = [2000, 200];
/** In levels, added before a gain. Without it a lightened shadow would turn orange. */
const PEDESTAL = 40;

export interface FaceChange {
  toCanvas: Affine;
  /** A PNG in base64: red and green are the flow, and blue is the logarithm of a gain. */
  planes: string;
}

export async function faceChangeOf(
  view: FaceView,
  flow: Flow,
  generated: Field,
  added: Field,
): Promise<FaceChange> {
  const planes = blankRaster(view, 3);
  const bytes = clamped(planes);
  generated.values.forEach((level, at) => {
    const gain = (clamp(level + added.values[at], 0, 255) + PEDESTAL) / (level + PEDESTAL);
    bytes[3 * at] = NO_CHANGE + (STEPS_PER_SIDE * flow.across.values[at]) / view.width;
    bytes[3 * at + 1] = NO_CHANGE + (STEPS_PER_SIDE * flow.down.values[at]) / view.width;
    bytes[3 * at + 2] = NO_CHANGE + STEPS_PER_E * Math.log(gain);
  });
  return { toCanvas: view.toCanvas, planes: (await encodePng(planes)).toString("base64") };
}

/** `picture` is the canvas at any size, and changes in place. `likeness` runs from 0 to 1. */
export async function changeFace(
  picture: Raster,
  canvas: Size,
  change: FaceChange,
  likeness: number,
): Promise<void> {
  const planes = await readPicture(Buffer.from(change.planes, "base64"));
  const [across, down, gain] = [0, 1, 2].map((channel) =>
    fieldOf(planes, (at) => likeness * (planes.data[3 * at + channel] - NO_CHANGE)),
  );
  const toPicture = chained(change.toCanvas, rescaling(canvas, picture));
  const toView = inverseOf(toPicture);
  const corners = [0, planes.width - 1].map((place) => moved({ x: place, y: place }, toPicture));
  const { left, top, width, height } = boxAround(corners, picture);
  const read = sharpReaderOf({ ...picture, data: new Uint8Array(picture.data) });
  const [output, perStep] = [clamped(picture), planes.width / STEPS_PER_SIDE];
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const seen = moved({ x, y }, toView);
      const [right, below] = [
        perStep * valueAt(across, seen.x, seen.y),
        perStep * valueAt(down, seen.x, seen.y),
      ];
      const steps = valueAt(gain, seen.x + right, seen.y + below);
      if (right === 0 && below === 0 && steps === 0) continue;
      const colour = read(x + right * toPicture.xx, y + below * toPicture.xx);
      const factor = Math.exp(steps / STEPS_PER_E);
      for (let channel = 0; channel < 3; channel++)
        output[3 * (y * picture.width + x) + channel] =
          (colour[channel] + PEDESTAL) * factor - PEDESTAL;
    }
  }
}
