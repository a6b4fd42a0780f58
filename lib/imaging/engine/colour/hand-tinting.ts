import { grow, forEachMarked, MARKED, maskOf } from "@/lib/imaging/pixels/masks";
import { quantile } from "@/lib/imaging/pixels/measure";
import { copyRaster, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import { pixelsOfFace } from "../faces/face";
import { findFaces } from "../faces/find-faces";
import type { Stains } from "./find-stains";
import { tintAt } from "./tint";
import type { Toning } from "./toning";

/** In levels of red beyond the toning. */
const ROSY = 3;
/** Taken off each chance of own colour when no face is tinted, since few such prints are. */
const DOUBT = 0.3 * 255;

/** A stain spills over the face's outline or misses much of it, and a colourist's wash does not. */
function isTinted(face: number[], view: Raster, toning: Toning): boolean {
  const rosiness = (indexes: number[], share: number): number => {
    const beyondToning = (index: number) =>
      tintAt(view, index).red - toning[lumaAt(view.data, index * 3)].red;
    return quantile(Float32Array.from(indexes, beyondToning).sort(), share);
  };
  const reach = Math.ceil(Math.sqrt(face.length) / 4);
  const near = grow(maskOf(view, [face]), reach);
  const around: number[] = [];
  forEachMarked(grow(near, reach), (index) => near.data[index] || around.push(index));
  return rosiness(face, 0.35) - Math.max(0, rosiness(around, 0.65)) > ROSY;
}

/** A colourist starts with the faces, so they say whether a monochrome print was tinted at all. */
export async function judgedByFaces(stains: Stains, toning: Toning): Promise<Stains> {
  const { view } = stains;
  const faces = (await findFaces(view)).map((face) => pixelsOfFace(face, view));
  // The largest decides, since a small one is now and then no face at all.
  const tinted =
    faces.length > 0 && isTinted(faces[0], view, toning)
      ? faces.filter((face) => isTinted(face, view, toning))
      : [];
  const ownColour = copyRaster(stains.ownColour);
  if (tinted.length === 0) {
    ownColour.data = ownColour.data.map((chance) => Math.max(0, chance - DOUBT));
  }
  forEachMarked(grow(maskOf(view, tinted), 2), (index) => (ownColour.data[index] = MARKED));
  return { ...stains, ownColour };
}
