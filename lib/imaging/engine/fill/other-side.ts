import type { AlignedFace } from "../faces/axis";
import { forEachInFace } from "../faces/damaged-faces";
import { blankRaster, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";

/** Within each face, the brightness of its other side; 0 elsewhere, and where that is damaged. */
export function otherSides(photo: Raster, damage: Raster, faces: AlignedFace[]): Raster {
  const { width, height } = photo;
  const mirrored = blankRaster(photo, 1);
  for (const face of faces) {
    const [cos, sin] = [Math.cos(face.tilt), Math.sin(face.tilt)];
    forEachInFace(face, photo, (column, row) => {
      const aside = (column - face.x) * cos + (row - face.y) * sin;
      const [x, y] = [Math.round(column - 2 * aside * cos), Math.round(row - 2 * aside * sin)];
      if (x < 0 || y < 0 || x >= width || y >= height || damage.data[y * width + x]) return;
      mirrored.data[row * width + column] = Math.max(1, lumaAt(photo.data, (y * width + x) * 3));
    });
  }
  return mirrored;
}
