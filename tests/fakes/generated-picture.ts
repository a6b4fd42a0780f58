import { centreOf, distance, type Point } from "@/lib/domain/prepare/geometry";
import type { Face } from "@/lib/imaging/engine/faces/face";
import { findFaces } from "@/lib/imaging/engine/faces/find-faces";
import { maskOf } from "@/lib/imaging/pixels/masks";
import { pixelsInside } from "@/lib/imaging/pixels/outlines";
import { blur, clamped, fromSharp, type Raster, toSharp } from "@/lib/imaging/pixels/raster";
import { warped } from "@/lib/imaging/pixels/warp";

/** Of the picture's width. */
const DRIFT = 0.006;
/** The share of their light that repainted features lose. */
const HEAVIER = 0.25;

/** Where a prettified face takes a point from: larger eyes, a smaller nose, fuller lips, a slimmer jaw. */
function prettified(point: Point, { landmarks, eyeGap }: Face) {
  const { eyes, nose, mouth, oval } = landmarks;
  const lenses = [
    ...eyes.map((eye) => ({ centre: centreOf(eye), reach: 0.3, growth: 0.22 })),
    { centre: centreOf(nose), reach: 0.35, growth: -0.22 },
    { centre: centreOf(mouth), reach: 0.4, growth: 0.2 },
    { centre: oval[oval.length / 2], reach: 0.8, growth: -0.12 },
  ];
  return lenses.reduce(({ x, y }, { centre, reach, growth }) => {
    const pull = growth * Math.exp(-((distance(point, centre) / (reach * eyeGap)) ** 2));
    return { x: x - pull * (point.x - centre.x), y: y - pull * (point.y - centre.y) };
  }, point);
}

/** In the picture's own framing: each face is prettified, and its skin made smoother. */
export async function withFacesRedrawn(picture: Raster) {
  const faces = await findFaces(picture);
  const redrawn = warped(picture, picture, (point) => faces.reduce(prettified, point));
  const [levels, smooth] = [clamped(redrawn), await blur(redrawn, 1.2)];
  for (const index of faces.flatMap(({ landmarks }) => pixelsInside(landmarks.oval, picture))) {
    for (let at = 3 * index; at < 3 * index + 3; at++)
      levels[at] = (levels[at] + smooth.data[at]) / 2;
  }
  return redrawn;
}

/** Real replies also paint features anew: here the brows are heavier and the lips darker. */
async function withFeaturesRepainted(picture: Raster) {
  const faces = await findFaces(picture);
  if (faces.length === 0) return picture;
  const outlines = faces.flatMap(({ landmarks: { brows, mouth } }) => [...brows, mouth]);
  const features = maskOf(
    picture,
    outlines.map((outline) => pixelsInside(outline, picture)),
  );
  const paint = await blur(features, Math.max(0.5, faces[0].eyeGap / 30));
  const data = picture.data.map(
    (level, at) => level * (1 - (HEAVIER * paint.data[Math.floor(at / 3)]) / 255),
  );
  return { ...picture, data };
}

/** As a generative editor answers: with other faces, drifting, relit, bluer to the left, reframed and at its own size. */
export async function asGenerated(picture: Raster) {
  const { width, height } = picture;
  const redrawn = await withFeaturesRepainted(await withFacesRedrawn(picture));
  const cleaned = await fromSharp(toSharp(redrawn).median(3));
  const drifted = warped(cleaned, picture, ({ x, y }) => ({
    x: x + DRIFT * width * Math.sin((5 * y) / height),
    y: y + DRIFT * width * Math.cos((4 * x) / width),
  }));
  const levels = clamped(drifted);
  for (let at = 0; at < levels.length; at++) {
    const across = (Math.floor(at / 3) % width) / width;
    levels[at] = (0.74 + 0.1 * across) * levels[at] + [0, 15, 70 * (1 - across)][at % 3];
  }
  const share = (length: number, part: number) => Math.round(length * part);
  return toSharp(drifted)
    .extract({
      left: share(width, 0.04),
      top: share(height, 0.01),
      width: share(width, 0.9),
      height: share(height, 0.96),
    })
    .resize(share(width, 1.44), share(height, 1.54), { fit: "fill" })
    .png()
    .toBuffer();
}
