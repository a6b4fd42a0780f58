import { type Point, rotatePoint } from "@/lib/domain/prepare/geometry";
import type { Size } from "@/lib/domain/size";
import { type Field, fieldOf, pooled, valueAt } from "@/lib/imaging/pixels/fields";
import { toneRange } from "@/lib/imaging/pixels/measure";
import { blankRaster, clamped, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";

/** A part of a picture as a model is shown it. `x` and `y` are its middle, in the picture. */
export interface View extends Point, Size {
  /** The picture's pixels to one of the view's. */
  step: number;
  /** In radians clockwise from upright. */
  tilt: number;
}

/** The picture's point at a view's `x` and `y`, which are counted from the view's corner. */
export function inPicture(view: View, x: number, y: number): Point {
  const offset = rotatePoint({ x: x - view.width / 2, y: y - view.height / 2 }, view.tilt);
  return { x: view.x + offset.x * view.step, y: view.y + offset.y * view.step };
}

/** The finder has learnt from colour photos, and is far surer of a face in this tint than in grey. */
const SKIN = [1.1, 0.88, 0.73];
/** In levels. A narrower range holds only grain, which is not stretched further. */
const NARROWEST_RANGE = 32;

/** Gives a grey view the full range of tones, however pale or dark it is printed. */
function inSkinTones(seen: Raster): Raster {
  const { dark, light } = toneRange(seen);
  const gain = 224 / Math.max(light - dark, NARROWEST_RANGE);
  const levels = clamped(seen);
  for (let at = 0; at < levels.length; at++)
    levels[at] = (16 + gain * (levels[at] - dark)) * SKIN[at % 3];
  return seen;
}

/** Shows any view of one picture, by its brightness alone, so that no cast or stain hides a face. */
export class Viewer {
  /** The picture's brightness, and then each half of the last. */
  private readonly levels: Field[];

  constructor({ data, ...size }: Raster, isNegative: boolean) {
    const [black, gain] = isNegative ? [255, -1] : [0, 1];
    this.levels = [fieldOf(size, (index) => black + gain * lumaAt(data, index * 3))];
  }

  private level(halvings: number): Field {
    return (this.levels[halvings] ??= pooled(this.level(halvings - 1), 2));
  }

  show(view: View): Raster {
    const halvings = Math.max(0, Math.floor(Math.log2(view.step)));
    const [level, scale] = [this.level(halvings), 0.5 ** halvings];
    const across = rotatePoint({ x: view.step * scale, y: 0 }, view.tilt);
    const seen = blankRaster(view, 3);
    for (let row = 0, at = 0; row < view.height; row++) {
      const start = inPicture(view, 0.5, row + 0.5);
      const [x, y] = [(start.x + 0.5) * scale - 0.5, (start.y + 0.5) * scale - 0.5];
      for (let column = 0; column < view.width; column++, at += 3) {
        const grey = valueAt(level, x + column * across.x, y + column * across.y);
        seen.data[at] = seen.data[at + 1] = seen.data[at + 2] = grey;
      }
    }
    return inSkinTones(seen);
  }
}
