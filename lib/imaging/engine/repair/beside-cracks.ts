import { grow, maskOf, regionsOf } from "../pixels/masks";
import type { Raster } from "../pixels/raster";
import { level } from "./certainty";
import { type Evidence, outlineChance } from "./outline-chance";
import { type Shape, shapeOf } from "./shape";

/** The outliner must trace a crack this surely, for this many pixels. It overlooks faint dents. */
const CRACK = { chance: 0.7, pixels: 40 };
/** Under this chance a pixel is sound. With a higher one, bright stretches of real tears stay. */
const SOUND = 0.2;
/** It takes an even stretch of a crack for a rope, so a line that the detectors see stays marked. */
const STRETCH = { detected: 0.35, outlined: 0.5, length: 20, width: 2.5, slenderness: 3, rim: 2 };

function isStretch({ length, width }: Shape): boolean {
  const shortest = Math.max(STRETCH.length, STRETCH.slenderness * width);
  return length > shortest && width > STRETCH.width;
}

function disputedStretchMask(marks: number[][], detected: Raster, outlined: Raster): Raster {
  const isDisputed = (index: number) =>
    detected.data[index] >= level(STRETCH.detected) &&
    outlined.data[index] < level(STRETCH.outlined);
  const disputed = maskOf(detected, [marks.flat().filter(isDisputed)]);
  const stretches = regionsOf(disputed, 1).filter((part) => isStretch(shapeOf(detected, part)));
  return grow(maskOf(detected, stretches), STRETCH.rim);
}

/** The pixels that the outliner finds sound, in those marks where it traces a crack too. */
export function soundPixels(marks: number[][], detected: Raster, outlined: Raster): number[] {
  const cracks = regionsOf(outlined, level(CRACK.chance)).filter(
    ({ length }) => length >= CRACK.pixels,
  );
  const inCrack = maskOf(outlined, cracks).data;
  const inStretch = disputedStretchMask(marks, detected, outlined).data;
  return marks
    .filter((mark) => mark.some((index) => inCrack[index]))
    .flatMap((mark) => mark.filter((index) => outlined.data[index] < level(SOUND)))
    .filter((index) => !inStretch[index]);
}

/** What `marked` takes in beside its cracks: the collar, hand or flower that one runs through. */
export async function besideCracks(
  photo: Raster,
  marked: Raster,
  evidence: Evidence,
): Promise<number[]> {
  const marks = regionsOf(marked, 1).filter(({ length }) => length >= CRACK.pixels);
  const outlined = await outlineChance(photo, maskOf(photo, marks), evidence);
  return soundPixels(marks, evidence.detected, outlined);
}
