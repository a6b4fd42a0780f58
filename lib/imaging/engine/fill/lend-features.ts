import { clamp, sum } from "@/lib/domain/numbers";
import { depthInside } from "@/lib/imaging/pixels/depth";
import { fieldOf, spreadOut } from "@/lib/imaging/pixels/fields";
import { grow, maskAbove, maskOf, maskWhere, regionsOf } from "@/lib/imaging/pixels/masks";
import { boxAround } from "@/lib/imaging/pixels/outlines";
import { clamped, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import { readBox, writeCore } from "@/lib/imaging/pixels/tiles";
import { type Face, pixelsOfFace, scaledFace } from "../faces/face";
import { type Fill, PAINTED_ANEW } from "./half-size";
import { withEars } from "./other-side";

/** In eye gaps. The filler does better by itself nearer than this to sound pixels, as in a crack. */
const RIM = 0.05;
/** In levels. Sides that differ by more around a hole do not show the same thing, as hair often does not. */
const MOST_UNLIKE = { onFace: 56, atEars: 24 };

function deviationOf(values: number[]): number {
  const mean = sum(values) / values.length;
  return Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / values.length);
}

function lend({ picture, kept }: Fill, damage: Raster, mirrored: Raster, face: Face): void {
  const rim = Math.max(RIM * face.eyeGap, 2);
  const oval = maskOf(damage, [pixelsOfFace(face, damage)]);
  const holes = maskAbove(damage, 1);
  const isKnown = fieldOf(holes, (at) => (mirrored.data[at] && !holes.data[at] ? 1 : 0));
  const lighter = fieldOf(holes, (at) => lumaAt(picture.data, at * 3) - mirrored.data[at]);
  // The light on this side, so that an eye from the shade does not bring the shade along.
  const light = spreadOut(lighter, isKnown).values;
  const depths = depthInside(
    maskWhere(
      holes,
      (at) => holes.data[at] > 0 && mirrored.data[at] > 0 && kept.data[at] < PAINTED_ANEW,
    ),
  );
  const levels = clamped(picture);

  for (const hole of regionsOf(grow(holes, 2), 1)) {
    const around = hole.filter((index) => isKnown.values[index]);
    const isOnFace = hole.filter((index) => oval.data[index]).length > hole.length * 0.75;
    const unlike = deviationOf(around.map((index) => lighter.values[index]));
    if (around.length === 0 || unlike > (isOnFace ? MOST_UNLIKE.onFace : MOST_UNLIKE.atEars))
      continue;
    for (const index of hole) {
      const share = clamp(depths[index] / rim - 1, 0, 1);
      const change = share * (light[index] - lighter.values[index]);
      for (let at = 3 * index; at < 3 * index + 3; at++) levels[at] += change;
    }
  }
}

/**
 * The filler has learnt to hedge, so it paints a wholly lost eye or ear as a shadow of the other.
 * This draws the other side into the middle of such a hole, in place.
 */
export function lendFeatures(fill: Fill, damage: Raster, mirrored: Raster, faces: Face[]): void {
  for (const face of faces) {
    const box = boxAround(withEars(face), damage);
    const [holes, otherSide] = [readBox(damage, box), readBox(mirrored, box)];
    if (!otherSide.data.some(Boolean)) continue;
    const part = { picture: readBox(fill.picture, box), kept: readBox(fill.kept, box) };
    lend(part, holes, otherSide, scaledFace(face, 1, { left: -box.left, top: -box.top }));
    writeCore(fill.picture, part.picture, { core: box, window: box });
  }
}
