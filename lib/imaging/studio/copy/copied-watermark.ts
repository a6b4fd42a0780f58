// Copy moves the picture about. Under a pattern that stood still, the median of a few previews would
// be clean, and any part could be carried to where no letters are. So it moves the letters too.
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Size } from "@/lib/domain/size";
import type { CloseUpBox } from "@/lib/domain/studio/close-ups";
import { type Stroke, strokesOf } from "@/lib/domain/studio/edits";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { passesOf } from "@/lib/domain/studio/stroke-passes";
import { copyMarked, forEachMarked, maskWhere, resizeMask } from "@/lib/imaging/pixels/masks";
import { readPicture } from "@/lib/imaging/pixels/own-files";
import {
  blankRaster,
  clamped,
  copyRaster,
  fromSharp,
  lumaAt,
  type Raster,
  resize,
  toSharp,
} from "@/lib/imaging/pixels/raster";
import {
  encodeForWeb,
  openScaled,
  type PreviewSource,
  SIDES,
} from "@/lib/imaging/previews/web-copy";
import { cutCloseUp, paintView } from "../views";
import { copyOver } from "./copy-over";

/** The level that stands for no change, in a picture of what a watermark adds. */
const UNMARKED = 128;

interface Painted {
  photo: Size;
  strokes: Stroke[];
}

type Watermark = (picture: Raster) => Promise<Uint8Array>;

interface Watermarks {
  asShown: Watermark;
  /** Without Mend or an evened backdrop, where that differs. */
  beforeSmoothing?: Watermark;
  asSmoothed: Watermark;
}

async function lettersOn(picture: Raster, watermark: Watermark): Promise<Raster> {
  const marked = await readPicture(await watermark(picture));
  const letters = blankRaster(picture, 3);
  const added = clamped(letters);
  for (let at = 0; at < added.length; at++)
    added[at] = UNMARKED + marked.data[at] - picture.data[at];
  return letters;
}

/**
 * Watermarks a picture that has copies in it, as if they had been made on its watermarked preview.
 * `uncopied` is the engine's own picture, which stands in for what they cover.
 */
export async function watermarkCopies(
  source: PreviewSource,
  uncopied: Uint8Array,
  { photo, strokes, takenBack }: Painted & { takenBack?: Raster },
  watermarks: Watermarks,
): Promise<Buffer> {
  const { picture: scaled, size } = await openScaled(source, SIDES.watermarked);
  const picture = await fromSharp(scaled.toColourspace("srgb"));
  const latest = paintStrokes(strokes, photo, size);
  const copied = paintStrokes(strokesOf("copy", strokes), photo, size);
  if (takenBack)
    forEachMarked(await resizeMask(takenBack, size), (at) => (latest[at] = PAINT.keep));
  const covered = maskWhere(size, (index) => copied[index] > 0 && latest[index] !== PAINT.keep);
  const beneath = copyRaster(picture);
  copyMarked(await readPicture(uncopied, size), beneath, covered);

  const { asShown, beforeSmoothing, asSmoothed } = watermarks;
  const letters = await lettersOn(beneath, asShown);
  const moved = beforeSmoothing ? await lettersOn(beneath, beforeSmoothing) : copyRaster(letters);
  let smoothed: Raster | undefined;
  // The letters go through the strokes in the order in which the pixels did.
  for (const { mends, copies } of passesOf(strokes, photo)) {
    const thorough = mends.filter(({ isGentle }) => !isGentle);
    if (thorough.length > 0) {
      smoothed ??= await lettersOn(beneath, asSmoothed);
      const mended = paintStrokes(thorough, photo, size);
      copyMarked(
        smoothed,
        moved,
        maskWhere(size, (index) => mended[index] > 0),
      );
    }
    for (const copy of copies) {
      // This runs in the thread that answers requests.
      await letOthersRun();
      copyOver(moved, copy, photo);
    }
  }
  copyMarked(moved, letters, covered);
  // Letters beside a source turn the copy from blue towards yellow, which would look like a stain.
  forEachMarked(covered, (index) => {
    const [at, { data }] = [index * 3, letters];
    if (data[at] > data[at + 2]) data.fill(lumaAt(data, at), at, at + 3);
  });

  const levels = clamped(picture);
  for (let at = 0; at < levels.length; at++) levels[at] += letters.data[at] - UNMARKED;
  return encodeForWeb(toSharp(picture));
}

/**
 * For a view that shows more than a preview does: a close-up of `box`, or the clean picture that
 * faces are cut from. What was copied into it is shown as the watermarked `preview` has it.
 */
export async function withPreviewedCopies(
  view: Uint8Array,
  preview: Uint8Array,
  { photo, strokes }: Painted,
  box?: CloseUpBox,
): Promise<Buffer> {
  const picture = await readPicture(view);
  const shown = box ? await cutCloseUp(preview, box, photo) : await readPicture(preview);
  const copied = paintView(strokesOf("copy", strokes), { photo, box }, picture);
  copyMarked(
    await resize(shown, picture),
    picture,
    maskWhere(picture, (index) => copied[index] > 0),
  );
  return encodeForWeb(toSharp(picture));
}
