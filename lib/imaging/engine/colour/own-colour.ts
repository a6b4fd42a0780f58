import { sum } from "@/lib/domain/numbers";
import { grow, MARKED, maskOf } from "@/lib/imaging/pixels/masks";
import { pixelsOfFace } from "../faces/face";
import { findFaces } from "../faces/find-faces";
import type { Stains } from "./find-stains";

/** Of being its own colour: by how much a face must exceed the whole picture. Stains seldom keep to one. */
const TINTED_FACE = 0.3 * MARKED;

/** A print that seems untinted keeps no colour, but for a face too small to sway that answer. */
export async function withOwnColourSettled(stains: Stains): Promise<Stains> {
  if (stains.chances.tinted > 0.5) return stains;
  const { view, ownColour } = stains;
  const least = sum([...ownColour.data]) / ownColour.data.length + TINTED_FACE;
  const faces = ownColour.data.some((chance) => chance > least) ? await findFaces(view) : [];
  const tinted = faces
    .map((face) => pixelsOfFace(face, view))
    .filter((face) => sum(face.map((index) => ownColour.data[index])) > least * face.length);
  return { ...stains, ownColour: grow(maskOf(view, tinted), 2) };
}
