import { fitWithin, type Size } from "@/lib/domain/size";
import type { Stroke } from "@/lib/domain/studio/edits";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import type { Development, Quality } from "@/lib/imaging/engine/develop";
import { type Face, facesOn } from "@/lib/imaging/engine/faces/face";
import { findFaces } from "@/lib/imaging/engine/faces/find-faces";
import { PREVIEW_SIDE } from "@/lib/imaging/engine/look-at";
import { type Mending, mendScan } from "@/lib/imaging/engine/mend-scan";
import type { Layers } from "@/lib/imaging/engine/repair-damage";
import { copyMarked } from "@/lib/imaging/pixels/masks";
import { readMask, readPicture, readPlane } from "@/lib/imaging/pixels/own-files";
import { blankRaster, encodePng, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { openSource, type PhotoSource } from "@/lib/imaging/source";
import type { FaceChange } from "@/lib/imaging/rebuild/face-change";

/** Full-size PNGs: option1's pixels where the damage map is marked, and black elsewhere. */
export interface Patches {
  patches: Uint8Array;
  damageMap: Uint8Array;
}

/** The engine's repair: as a whole picture, as patches on the source, or still to be made. */
export type StoredRepair =
  | { whole: Uint8Array; damageMap: Uint8Array }
  | Patches
  | { certainty: Uint8Array; mending: Mending };

/** What option1 is made from, before any edit. */
export interface Makings extends Pick<Development, "photo"> {
  quality: Quality;
  source: PhotoSource;
  repair: StoredRepair;
}

/** The files and edits that one version is made from. */
export interface Recipe extends Makings, Development {
  /** At full size, for strokes that take whole repairs back: the damage map of this version's preview. */
  previewedMap?: Uint8Array;
  /** A generated picture, the area of it that is in option1, and the strokes made by then. */
  pastedRepair?: { picture: Uint8Array; area: Uint8Array; strokes: Stroke[] };
  /** The try that the Rebuilt version shows. */
  rebuild?: { id: string; canvas: Uint8Array; changes: FaceChange[] };
}

/** As much of it as Rebuilt needs. */
export type RebuiltRecipe = Pick<Recipe, "rebuild" | "edits" | "quality" | "photo">;

export function sizeAt(quality: Quality, photo: Size): Size {
  return quality === "full" ? photo : fitWithin(photo, PREVIEW_SIDE);
}

/** On option1, at either size. A plan from an earlier release has none, so there they are sought anew. */
export async function facesOf({ plan, photo }: Development, repaired: Raster): Promise<Face[]> {
  return plan.faces
    ? facesOn(repaired, plan.faces, photo)
    : findFaces(repaired, Boolean(plan.treatment.invert));
}

export async function encodePatches({ repaired, damageMap }: Layers): Promise<Patches> {
  const marked = blankRaster(repaired, 3);
  copyMarked(repaired, marked, damageMap);
  const [patches, map] = await Promise.all([encodePhoto(marked, "png"), encodePng(damageMap)]);
  return { patches, damageMap: map };
}

export async function readOriginal({ source }: Makings, size: Size): Promise<Raster> {
  return resize(await openSource(source), size);
}

export async function readLayers(
  makings: Makings,
  size = sizeAt(makings.quality, makings.photo),
): Promise<Layers> {
  const { repair } = makings;
  if ("certainty" in repair) {
    const scan = await readOriginal(makings, size);
    return mendScan(scan, await readPlane(repair.certainty), repair.mending);
  }
  const damageMap = await readMask(repair.damageMap, size);
  if ("whole" in repair) return { repaired: await readPicture(repair.whole, size), damageMap };
  const repaired = await readOriginal(makings, size);
  copyMarked(await readPicture(repair.patches), repaired, damageMap);
  return { repaired, damageMap };
}
