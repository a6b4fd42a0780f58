import { clamp, ramp } from "@/lib/domain/numbers";
import { type Correct, placeOnView } from "@/lib/imaging/engine/colour/correction";
import { type Field, fieldOf } from "@/lib/imaging/pixels/fields";
import { boxMean } from "@/lib/imaging/pixels/guided-filter";
import { clamped, type Raster } from "@/lib/imaging/pixels/raster";
import { stretchRow } from "@/lib/imaging/pixels/stretch-row";
import { type Grain, grainRow } from "./grain";
import { lighting, reachOf, toneNearby } from "./tones";

/** Of the long side. This near to a person the backdrop keeps its detail, and so every fine hair. */
const HAIR_REACH = 0.012;
/** In levels. An outline is never exact, and a bolder change beside it would show as a halo. */
const BOLDEST_AT_OUTLINE = 3;
/** Of the long side: how far from an outline the change grows to any size. */
const EASING_REACH = 0.03;

/** A pixel becomes `kept` times itself, plus what its channel has `added`. */
export interface Evening {
  kept: Field;
  added: Field[];
}

/** 0 at the backdrop's outline, and 1 from about twice `share` of the long side on. */
function awayFromOutline(shares: Field, share: number): Float32Array {
  const reach = reachOf(share, shares);
  return boxMean(boxMean(shares, reach), reach).values.map((mean) => ramp(mean, 0.55, 1));
}

/**
 * Beside a person only the tone of the blotches is taken out, right up to her outline, so that no
 * halo is left. Further out the backdrop gives way to its lighting. Both rasters have one size.
 */
export function planEvening(view: Raster, backdrop: Raster): Evening {
  const shares = fieldOf(backdrop, (at) => backdrop.data[at] / 255);
  const [beyondHair, eased] = [
    awayFromOutline(shares, HAIR_REACH),
    awayFromOutline(shares, EASING_REACH),
  ];
  const clear = fieldOf(shares, (at) => shares.values[at] * beyondHair[at]);
  const added = [0, 1, 2].map((channel) => {
    const nearby = toneNearby(
      fieldOf(view, (at) => view.data[3 * at + channel]),
      clear,
    );
    const lit = lighting(nearby, clear).values;
    return fieldOf(view, (at) => {
      const change = lit[at] - nearby.values[at];
      const gentle = clamp(change, -BOLDEST_AT_OUTLINE, BOLDEST_AT_OUTLINE);
      const shift = gentle + eased[at] * (change - gentle);
      return shares.values[at] * shift + clear.values[at] * nearby.values[at];
    });
  });
  return { kept: fieldOf(clear, (at) => 1 - clear.values[at]), added };
}

/** Evens any window of a picture of any size. */
export function evenerOf({ kept, added }: Evening, grain: Grain): Correct {
  const planes = [kept, ...added].map(({ values, ...size }) => ({ ...size, data: values }));
  return (pixels, part) => {
    const { left, top } = part?.window ?? { left: 0, top: 0 };
    const place = placeOnView(kept, pixels, part);
    const rows = planes.map(() => new Float32Array(pixels.width));
    const [keeps, reds, greens, blues] = rows;
    const specks = new Float32Array(pixels.width);
    const levels = clamped(pixels);
    for (let y = 0, at = 0; y < pixels.height; y++) {
      planes.forEach((plane, index) =>
        stretchRow(plane, place.rowAt(y), place.left, place.across, rows[index]),
      );
      grainRow(grain, left, top + y, specks);
      for (let x = 0; x < pixels.width; x++, at += 3) {
        const speck = (1 - keeps[x]) * specks[x];
        levels[at] = keeps[x] * levels[at] + reds[x] + speck;
        levels[at + 1] = keeps[x] * levels[at + 1] + greens[x] + speck;
        levels[at + 2] = keeps[x] * levels[at + 2] + blues[x] + speck;
      }
    }
  };
}
