import type { Raster } from "@/lib/imaging/pixels/raster";
import { mendPhoto } from "./mend-photo";

/** A stroke is wider than its flaw. At this certainty the filler keeps what is sound under it. */
const BRUSH_CERTAINTY = 128;

/** Repaints the flaws under a mask, in place. */
export async function mendStrokes(picture: Raster, strokes: Raster): Promise<void> {
  if (!strokes.data.some(Boolean)) return;
  const damage = { ...strokes, data: strokes.data.map((level) => (level ? BRUSH_CERTAINTY : 0)) };
  picture.data.set((await mendPhoto(picture, damage)).picture.data);
}
