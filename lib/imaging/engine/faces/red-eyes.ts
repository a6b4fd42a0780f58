import { ramp } from "@/lib/domain/numbers";
import { boxCorners, centreOf, distance, type Point } from "@/lib/domain/prepare/geometry";
import type { Size } from "@/lib/domain/size";
import { maskOf, maskWhere, regionsOf } from "@/lib/imaging/pixels/masks";
import { medianOf, quantile } from "@/lib/imaging/pixels/measure";
import { boxAround, type Outline, pixelsInside, widened } from "@/lib/imaging/pixels/outlines";
import { areaOf, clamped, copyRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { type Box, readBox } from "@/lib/imaging/pixels/tiles";
import type { Correct } from "../colour/correction";
import type { Face } from "./face";

/** A disc that holds a pupil's glow. Its place and radius are in shares of the photo's width. */
export interface RedEye extends Point {
  radius: number;
  /** The glow's own, and its level without its red. */
  redness: number;
  level: number;
  /** The excess red of what lies just outside the disc. */
  lidRed: number;
}

/** Lashes stay under the first. A flash's glow passes the second, or the third if the other eye shows none. */
const REDNESS = { natural: 0.17, glowing: 0.35, alone: 0.5 };
/** Of the glow's redness: where its fringe begins to be darkened, and where it is in full. */
const FRINGE = { from: 0.35, to: 0.7 };
/** In eye gaps: the widest glow, which fills the iris. */
const IRIS_RADIUS = 0.16;
/** In pixels: how far a glow bleeds. */
const RIM = 1.5;
/** The level of a mended pupil. */
const PUPIL = 18;

/** In levels. Yellow counts against it, which sets brown apart. */
function excessRedAt({ data }: Raster, index: number): number {
  const [red, green, blue] = data.subarray(3 * index, 3 * index + 3);
  return red - green - Math.abs(green - blue);
}

/** From 0 to 1. Darkness counts against it. */
function rednessAt(picture: Raster, index: number): number {
  return excessRedAt(picture, index) / (Math.max(picture.data[3 * index], 120) + 20);
}

const levelAt = ({ data }: Raster, index: number) =>
  Math.min(data[3 * index + 1], data[3 * index + 2]);

function pointAt(index: number, { width }: Raster): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

/** Of the reddest quarter of a ring, since a lid covers only a part of it. */
function redAround(view: Raster, middle: Point, radius: number): number {
  const ring = Array.from({ length: areaOf(view) }, (_, index) => index).filter((index) => {
    const beyond = distance(pointAt(index, view), middle) - radius;
    return beyond > 0 && beyond < RIM;
  });
  const reds = Float32Array.from(ring, (index) => excessRedAt(view, index));
  return Math.max(0, quantile(reds.sort(), 0.75));
}

/** In the pixels of `view`, which shows one eye and what is around it. */
function glowIn(view: Raster, eye: Outline, eyeGap: number): RedEye | undefined {
  const open = maskOf(view, [pixelsInside(eye, view)]);
  // On a print that has turned red, lashes and brows are as red as any pupil.
  const darkest = [...open.data.keys()]
    .filter((index) => !open.data[index])
    .sort((first, second) => view.data[3 * first + 1] - view.data[3 * second + 1]);
  const lashes = darkest.slice(0, darkest.length / 10).map((index) => rednessAt(view, index));
  const least = REDNESS.glowing + Math.max(0, medianOf(lashes) - REDNESS.natural);

  const inEye = [...open.data.keys()].filter((index) => open.data[index]);
  const reddest = Math.max(...inEye.map((index) => rednessAt(view, index)));
  const edge = Math.max(least, FRINGE.to * reddest);
  const [glow] = regionsOf(
    maskWhere(view, (index) => rednessAt(view, index) > edge),
    1,
  )
    .filter((region) => 2 * region.filter((index) => open.data[index]).length > region.length)
    .sort((first, second) => second.length - first.length);
  if (!glow) return undefined;
  const points = glow.map((index) => pointAt(index, view));
  const middle = centreOf(points);
  const radius = 0.5 + Math.max(...points.map((point) => distance(point, middle)));
  // The frame of spectacles is long, and the pink of an eye's corner is small or far from its middle.
  const isPupil =
    radius < IRIS_RADIUS * eyeGap + 1 &&
    glow.length > Math.max(radius, (IRIS_RADIUS * eyeGap) / 3) ** 2 &&
    distance(middle, centreOf(eye)) < IRIS_RADIUS * eyeGap;
  if (!isPupil) return undefined;
  const [redness, level] = [rednessAt, levelAt].map((measure) =>
    medianOf(glow.map((index) => measure(view, index))),
  );
  const disc = { ...middle, radius: radius + RIM };
  return { ...disc, redness, level, lidRed: redAround(view, middle, disc.radius) };
}

/** The pupils that a flash has turned red. They are judged in the colours that `correct` gives. */
export function findRedEyes(repaired: Raster, faces: Face[], correct: Correct): RedEye[] {
  if (faces.length === 0) return [];
  const picture = copyRaster(repaired);
  correct(picture);
  return faces.flatMap(({ landmarks, eyeGap }) => {
    const glows = landmarks.eyes.flatMap((eye) => {
      const box = boxAround(widened(eye, 2 * IRIS_RADIUS * eyeGap), picture);
      const inView = eye.map(({ x, y }) => ({ x: x - box.left, y: y - box.top }));
      const glow = glowIn(
        readBox(picture, box),
        widened(inView, (IRIS_RADIUS * eyeGap) / 3),
        eyeGap,
      );
      if (!glow) return [];
      return {
        ...glow,
        x: (box.left + glow.x + 0.5) / picture.width,
        y: (box.top + glow.y + 0.5) / picture.width,
        radius: glow.radius / picture.width,
      };
    });
    return glows.filter(({ redness }) => glows.length === 2 || redness > REDNESS.alone);
  });
}

/** A glint is as bright in green and blue as in red, and so it stays. */
function darkenPupils(pixels: Raster, redEyes: RedEye[], window: Box, photo: Size): void {
  const levels = clamped(pixels);
  for (const eye of redEyes) {
    const radius = eye.radius * photo.width;
    const x = eye.x * photo.width - 0.5 - window.left;
    const y = eye.y * photo.width - 0.5 - window.top;
    const square = boxCorners(x - radius, y - radius, x + radius, y + radius);
    for (const index of pixelsInside(square, pixels)) {
      if (distance(pointAt(index, pixels), { x, y }) > radius) continue;
      const share = ramp(rednessAt(pixels, index) / eye.redness, FRINGE.from, FRINGE.to);
      const glint = Math.max(0, levelAt(pixels, index) - eye.level) / (255 - eye.level);
      const grey = PUPIL + glint * (255 - PUPIL);
      // The glow bleeds into its rim, which is left no redder than the lids.
      levels[3 * index] -= Math.max(0, excessRedAt(pixels, index) - eye.lidRed);
      for (let at = 3 * index; at < 3 * index + 3; at++) levels[at] += share * (grey - levels[at]);
    }
  }
}

/** The same correction, which then darkens those pupils. */
export function withDarkPupils(correct: Correct, redEyes: RedEye[] = []): Correct {
  return (pixels, part) => {
    correct(pixels, part);
    const whole = { left: 0, top: 0, width: pixels.width, height: pixels.height };
    darkenPupils(pixels, redEyes, part?.window ?? whole, part?.photo ?? whole);
  };
}
