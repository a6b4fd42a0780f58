import type { Point } from "@/lib/domain/prepare/geometry";
import type { Feature } from "@/lib/domain/results/report";
import type { Size } from "@/lib/domain/size";
import { boxAround, type Outline, pixelsInside, widened } from "@/lib/imaging/pixels/outlines";
import type { Raster } from "@/lib/imaging/pixels/raster";
import type { Box } from "@/lib/imaging/pixels/tiles";

/**
 * A pair's two outlines mirror each other point by point, and the first is on the viewer's left.
 * Every other outline starts at its top, on the face's middle line, and runs clockwise.
 */
export interface Landmarks {
  /** Between the lids. */
  eyes: [Outline, Outline];
  brows: [Outline, Outline];
  nose: Outline;
  /** Around the lips. */
  mouth: Outline;
  /** From the top of the forehead to the chin, without the ears. */
  oval: Outline;
}

/** In the pixels of one picture. `x` and `y` are its middle. */
export interface Face extends Point {
  /** As if it were seen from the front, so this is its size in any pose. */
  eyeGap: number;
  landmarks: Landmarks;
}

/** In eye gaps. Lids, lashes and the corners of a mouth lie this far beyond an outline. */
const AROUND_FEATURE = 0.08;
/** How many of the oval's points, each way from its top, lie above the brows. */
const FOREHEAD_POINTS = 5;

/** The face with each of its points moved, which makes it `scale` times as large. */
export function withPoints(face: Face, point: (from: Point) => Point, scale: number): Face {
  const { eyes, brows, nose, mouth, oval } = face.landmarks;
  return {
    ...point(face),
    eyeGap: face.eyeGap * scale,
    landmarks: {
      eyes: [eyes[0].map(point), eyes[1].map(point)],
      brows: [brows[0].map(point), brows[1].map(point)],
      nose: nose.map(point),
      mouth: mouth.map(point),
      oval: oval.map(point),
    },
  };
}

/** The same face on a picture that is `scale` times as large, and then moved by `left` and `top`. */
export function scaledFace(face: Face, scale: number, { left, top } = { left: 0, top: 0 }): Face {
  // Rounded, since faces are stored as JSON.
  const along = (position: number, start: number) =>
    Math.round(100 * (start + (position + 0.5) * scale - 0.5)) / 100;
  return withPoints(face, ({ x, y }) => ({ x: along(x, left), y: along(y, top) }), scale);
}

/** The faces of one picture, on a copy of another size. */
export function facesOn(copy: Size, faces: Face[], picture: Size): Face[] {
  return faces.map((face) => scaledFace(face, copy.width / picture.width));
}

export function featuresOf({ landmarks, eyeGap }: Face): { feature: Feature; outline: Outline }[] {
  const around = (feature: Feature, outline: Outline) => ({
    feature,
    outline: widened(outline, AROUND_FEATURE * eyeGap),
  });
  const { eyes, nose, mouth } = landmarks;
  return [...eyes.map((eye) => around("eye", eye)), around("nose", nose), around("mouth", mouth)];
}

/** From brow to chin and from cheek to cheek, within the picture. */
export function boxOfFace({ landmarks: { brows, nose, oval } }: Face, picture: Size): Box {
  const jaw = oval.slice(FOREHEAD_POINTS + 1, -FOREHEAD_POINTS);
  return boxAround([...brows.flat(), ...nose, ...jaw], picture);
}

/** The index of each pixel in its oval. */
export const pixelsOfFace = (face: Face, picture: Size) =>
  pixelsInside(face.landmarks.oval, picture);

/** Of the pixels in an outline, the share at which `plane` is not 0. */
export function shareInside(outline: Outline, plane: Raster): number {
  const pixels = pixelsInside(outline, plane);
  return pixels.filter((index) => plane.data[index]).length / Math.max(pixels.length, 1);
}
