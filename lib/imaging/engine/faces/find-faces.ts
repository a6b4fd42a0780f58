import { withLongSide } from "@/lib/domain/size";
import { type Box, inShares } from "@/lib/imaging/pixels/tiles";
import { faceFinder } from "../models";
import { maskOf, regionsOf, resizeMask } from "@/lib/imaging/pixels/masks";
import { blankRaster, onGrid, type Raster, resize, shrinkTo } from "@/lib/imaging/pixels/raster";
import { boxOfFace, locateFaces } from "./locate-faces";

/** The model knows faces 18 to 64 px wide; these long sides span a close-up to a group. */
const VIEW_SIDES = [96, 192, 384];
const STRIDE = 16;
const LIKELY = 0.5 * 255;
const CERTAIN = 0.8 * 255;
const SMALLEST_FACE_PIXELS = 120;

/** Each face seen from the front, as its pixel indexes in `photo`. */
export async function findFaces(photo: Raster): Promise<number[][]> {
  const anyView = blankRaster(photo, 1);
  for (const side of VIEW_SIDES) {
    const view = await resize(photo, onGrid(withLongSide(photo, side), STRIDE));
    const { chance } = await faceFinder.run({ pixels: view });
    const faces = regionsOf(chance, LIKELY).filter(
      (region) =>
        region.length >= SMALLEST_FACE_PIXELS && region.some((at) => chance.data[at] >= CERTAIN),
    );
    if (faces.length === 0) continue;

    const { data } = await resizeMask(maskOf(view, faces), photo);
    for (let index = 0; index < data.length; index++) anyView.data[index] |= data[index];
  }
  return regionsOf(anyView, 1);
}

/** The face model looks at less than this anyway. */
const FACE_SEARCH_SIDE = 640;

const MOST_FACES = 12;
/** Of the largest face. What is much smaller is a passer-by, or no face at all. */
const SMALLEST_OF_GROUP = 0.5;

/** In shares of the picture's sides, largest first. */
export async function findFaceBoxes(picture: Raster): Promise<Box[]> {
  const small = await shrinkTo(picture, FACE_SEARCH_SIDE);
  const faces = locateFaces(await findFaces(small), small).sort(
    (first, second) => second.eyeGap - first.eyeGap,
  );
  return faces
    .filter(({ eyeGap }) => eyeGap >= SMALLEST_OF_GROUP * faces[0].eyeGap)
    .slice(0, MOST_FACES)
    .map((face) => inShares(boxOfFace(face, small), small));
}
