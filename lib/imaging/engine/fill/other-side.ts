import { fieldOf, valueAt } from "@/lib/imaging/pixels/fields";
import { boxAround, pixelsInside, widened } from "@/lib/imaging/pixels/outlines";
import { blankRaster, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import type { Face } from "../faces/face";
import { mirrorOf } from "../faces/mirror";

/** In eye gaps: how far the ears stand out from the oval, and how finely the warp is worked out. */
const [EARS, WARP_STEP] = [0.4, 0.125];
/** Where one side takes this many times the other's room, the head has turned it out of sight. */
const MOST_FORESHORTENING = 2.2;

export const withEars = ({ landmarks, eyeGap }: Face) => widened(landmarks.oval, EARS * eyeGap);

function mirrorFace(face: Face, photo: Raster, damage: Raster, mirrored: Raster): void {
  const { width, height } = photo;
  const head = withEars(face);
  const pixels = pixelsInside(head, photo);
  if (!pixels.some((index) => damage.data[index])) return;

  const [box, step, mirror] = [boxAround(head, photo), WARP_STEP * face.eyeGap, mirrorOf(face)];
  const grid = { width: Math.ceil(box.width / step) + 1, height: Math.ceil(box.height / step) + 1 };
  const nodes = Array.from({ length: grid.width * grid.height }, (_, at) =>
    mirror({
      x: box.left + (at % grid.width) * step,
      y: box.top + Math.floor(at / grid.width) * step,
    }),
  );
  const [xs, ys, areas] = (["x", "y", "area"] as const).map((part) =>
    fieldOf(grid, (at) => nodes[at][part]),
  );

  for (const index of pixels) {
    const across = ((index % width) - box.left) / step;
    const down = (Math.floor(index / width) - box.top) / step;
    const area = valueAt(areas, across, down);
    if (area > MOST_FORESHORTENING || area < 1 / MOST_FORESHORTENING) continue;
    const [x, y] = [Math.round(valueAt(xs, across, down)), Math.round(valueAt(ys, across, down))];
    if (x < 0 || y < 0 || x >= width || y >= height || damage.data[y * width + x]) continue;
    mirrored.data[index] = Math.max(1, lumaAt(photo.data, (y * width + x) * 3));
  }
}

/**
 * On each damaged face and its ears, the brightness of its other side. It is 0 elsewhere, and where
 * that side is damaged or hidden.
 */
export function otherSides(photo: Raster, damage: Raster, faces: Face[]): Raster {
  const mirrored = blankRaster(photo, 1);
  for (const face of faces) mirrorFace(face, photo, damage, mirrored);
  return mirrored;
}
