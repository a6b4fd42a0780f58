import { fitWithin, type Size } from "@/lib/domain/size";
import type { CloseUpBox } from "@/lib/domain/studio/close-ups";
import type { Stroke } from "@/lib/domain/studio/edits";
import { PAINT } from "@/lib/domain/studio/paint-strokes";
import { readBackdrop } from "@/lib/imaging/engine/backdrop/backdrop-evener";
import { readMask } from "@/lib/imaging/pixels/own-files";
import { fromSharp, type Raster, resize, toSharp } from "@/lib/imaging/pixels/raster";
import { SIDES } from "@/lib/imaging/previews/web-copy";
import { paintView, regionOf } from "./views";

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
  /** After the strokes, if any of them takes whole repairs back. */
  editedMap?: Uint8Array;
  /** The groundwork's, if it is evened. */
  backdrop?: Uint8Array;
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
 * pattern to option1's, as the picture does, and Keep brings the original's. An evened backdrop is
 * so smooth that its pattern can be read off too.
 */
export async function contentSharesOf(
  view: TouchedUpView,
  size: Size,
): Promise<Record<Content, Uint8Array>> {
  // A copy brings the pattern of its source, so here counts what lies under it.
  const strokes = view.strokes.filter(({ brush }) => brush !== "copy");
  const paint = paintView(strokes, view, size);
  const preview = fitWithin(view.photo, SIDES.watermarked);
  const shownMap = async (map: Uint8Array) => shownPart(await readMask(map, preview), view, size);
  const damage = await shownMap(view.damageMap);
  const stillRepaired = view.editedMap ? await shownMap(view.editedMap) : damage;
  const backdrop = view.backdrop && (await readBackdrop(view.backdrop, view.strokes, view.photo));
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
    const isKept = paint[pixel] === PAINT.keep || damage[pixel] > stillRepaired[pixel];
    const rest = 255 - shares.evened[pixel];
    const corrected = Math.round((rest * view.colourStrength) / 100);
    shares[isKept ? "original" : "repaired"][pixel] = rest - corrected;
    // Where nothing was repaired, Keep leaves option2 as it was.
    shares[isKept && damage[pixel] > 0 ? "correctedDamage" : "restored"][pixel] = corrected;
  }
  return shares;
}
