import { fitWithin, type Size } from "@/lib/domain/size";
import { type CropBox, cropInPixels } from "@/lib/domain/studio/adjustments";
import type { CloseUpBox } from "@/lib/domain/studio/close-ups";
import type { Stroke } from "@/lib/domain/studio/edits";
import { PAINT } from "@/lib/domain/studio/paint-strokes";
import { readBackdrop } from "@/lib/imaging/engine/backdrop/backdrop-evener";
import { markBox, maskWithout } from "@/lib/imaging/pixels/masks";
import { readMask } from "@/lib/imaging/pixels/own-files";
import { blankRaster, fromSharp, type Raster, resize, toSharp } from "@/lib/imaging/pixels/raster";
import { SIDES } from "@/lib/imaging/previews/web-copy";
import { aroundFace, paintView, regionOf } from "./views";

/** What a touched-up picture shows at a pixel. Each has a watermark pattern of its own. */
export type Content = "repaired" | "restored" | "original" | "correctedDamage" | "evened";

export interface TouchedUpView {
  photo: Size;
  /** The part that is shown, if not the whole photo. */
  box?: CloseUpBox;
  strokes: Stroke[];
  /** 0 for option1. */
  colourStrength: number;
  /** The engine's, before any stroke. */
  damageMap: Uint8Array;
  /** From `readTakenBack`, if any stroke takes whole repairs back. */
  takenBack?: Raster;
  /** The groundwork's, if it is evened. */
  backdrop?: Uint8Array;
}

/** A mask of a preview's size: the engine's repairs that the edited damage map no longer has. */
export async function readTakenBack(
  damageMap: Uint8Array,
  editedMap: Uint8Array,
  photo: Size,
): Promise<Raster> {
  const preview = fitWithin(photo, SIDES.watermarked);
  return maskWithout(await readMask(damageMap, preview), await readMask(editedMap, preview));
}

/** The shown part of a plane of a preview's size, at the picture's size. */
async function shownPart(
  plane: Raster,
  { photo, box }: TouchedUpView,
  size: Size,
): Promise<Uint8Array> {
  const part = box ? toSharp(plane).extract(regionOf(box, photo, plane)) : toSharp(plane);
  return (await fromSharp(part.resize({ ...size, fit: "fill", kernel: "nearest" }))).data;
}

/**
 * How much of each pixel is which content, from 0 to 255.
 *
 * Customers have their original, so they can read off any pattern that lies over it, and remove it
 * from other pictures. A new pattern for every change is no answer, since the median of such
 * previews is clean. So a pattern stays with its content: weaker colour fades from option2's
 * pattern to option1's, as the picture does, and Keep brings the original's. An evened backdrop and
 * a thorough Mend are so smooth that their pattern can be read off too.
 */
export async function contentSharesOf(
  view: TouchedUpView,
  size: Size,
): Promise<Record<Content, Uint8Array>> {
  // A copy brings the pattern of its source, so here counts what lies under it.
  const strokes = view.strokes.filter(({ brush }) => brush !== "copy");
  const paint = paintView(strokes, view, size);
  const thorough = paintView(
    strokes.filter(({ isGentle }) => !isGentle),
    view,
    size,
  );
  const preview = fitWithin(view.photo, SIDES.watermarked);
  const damage = await shownPart(await readMask(view.damageMap, preview), view, size);
  const takenBack = view.takenBack && (await shownPart(view.takenBack, view, size));
  const backdrop = view.backdrop && (await readBackdrop(view.backdrop, view));
  const plane = (): Uint8Array => new Uint8Array(paint.length);
  const shares = {
    repaired: plane(),
    restored: plane(),
    original: plane(),
    correctedDamage: plane(),
    evened: backdrop
      ? await shownPart(await resize(backdrop, preview, "linear"), view, size)
      : plane(),
  };
  for (let pixel = 0; pixel < paint.length; pixel++) {
    const isKept = paint[pixel] === PAINT.keep || Boolean(takenBack?.[pixel]);
    if (thorough[pixel] === PAINT.mend && !isKept) shares.evened[pixel] = 255;
    const rest = 255 - shares.evened[pixel];
    const corrected = Math.round((rest * view.colourStrength) / 100);
    shares[isKept ? "original" : "repaired"][pixel] = rest - corrected;
    // Where nothing was repaired, Keep leaves option2 as it was.
    shares[isKept && damage[pixel] > 0 ? "correctedDamage" : "restored"][pixel] = corrected;
  }
  return shares;
}

/** The same for Rebuilt: how much of each pixel comes from the print. `faces` are in shares of the sides. */
export function likenessShares(faces: CropBox[], likeness: number, size: Size): Uint8Array {
  const heads = blankRaster(size, 1);
  for (const face of faces) markBox(heads, cropInPixels(aroundFace(face), size));
  return heads.data.map((level) => Math.round((level * likeness) / 100));
}
