import type { Size } from "@/lib/domain/size";
import type { Stroke } from "@/lib/domain/studio/edits";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { MARKED } from "@/lib/imaging/pixels/masks";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { releaseMemory } from "@/lib/imaging/release-memory";
import type { Face } from "../faces/face";
import { mendGently, mendStrokes } from "./mend-strokes";

interface Surroundings {
  /** The size in whose pixels the strokes are given. */
  photo: Size;
  faces: Face[];
  /** Marks what has been repaired before. */
  repairs?: Raster;
}

/** Applies Mend strokes in place, the gentle ones first. */
export async function mendUnder(
  picture: Raster,
  strokes: Stroke[],
  { photo, faces, repairs }: Surroundings,
): Promise<void> {
  if (strokes.length === 0) return;
  const maskUnder = (some: Stroke[]): Raster => {
    const data = paintStrokes(some, photo, picture);
    for (let at = data.indexOf(PAINT.mend); at >= 0; at = data.indexOf(PAINT.mend, at))
      data[at] = MARKED;
    return { ...picture, data };
  };
  const gentle = strokes.filter(({ isGentle }) => isGentle);
  const thorough = strokes.filter(({ isGentle }) => !isGentle);
  if (gentle.length > 0) await mendGently(picture, maskUnder(gentle), faces, repairs);
  await releaseMemory();
  if (thorough.length > 0) await mendStrokes(picture, maskUnder(thorough), faces);
  await releaseMemory();
}
