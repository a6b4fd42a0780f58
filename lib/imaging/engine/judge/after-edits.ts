import type { Size } from "@/lib/domain/size";
import { cropInPixels } from "@/lib/domain/studio/adjustments";
import type { Edits } from "@/lib/domain/studio/edits";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { scaledFace } from "@/lib/imaging/engine/faces/face";
import { MARKED, maskOf, regionsOf } from "@/lib/imaging/pixels/masks";
import { copyRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
import type { Remains } from "./remains";
import { showsPerson } from "../people/shows-person";

interface TouchUp {
  edits: Pick<Edits, "strokes" | "crop">;
  photo: Size;
  /** After the edits, and as large as the planes. */
  damageMap: Raster;
  /** Masks of that size. */
  evenedBackdrop?: Raster;
  pastedRepair?: Raster;
}

/** Where a loss has taken part of someone, its fill passes for backdrop, and evening brings nothing back. */
function lossesOfPeople({ repainted, people }: Omit<Remains, "damageMap">): Raster {
  const reachesPerson = (repair: number[]): boolean =>
    repair.some((index) => people && showsPerson(people, index));
  return maskOf(repainted, regionsOf(repainted, 1).filter(reachesPerson));
}

/**
 * What is left once the customer has had her say. A flaw under any brush is gone or is real, and what
 * she has cropped away does not count. A Mend is a guess on a person, or where the engine guessed.
 */
export function remainsAfter(
  before: Omit<Remains, "damageMap">,
  { edits, photo, evenedBackdrop, pastedRepair, ...after }: TouchUp,
): Remains {
  const planes = [before.left, before.evened, before.repainted, after.damageMap];
  const [left, evened, repainted, damageMap] = planes.map(copyRaster);
  const paint = paintStrokes(edits.strokes, photo, left);
  const lost = evenedBackdrop && lossesOfPeople(before);
  for (let index = 0; index < paint.length; index++) {
    const isReplaced = Boolean(
      pastedRepair?.data[index] || (evenedBackdrop?.data[index] && !lost?.data[index]),
    );
    if (paint[index] || isReplaced) {
      left.data[index] = evened.data[index] = 0;
      const isOnPerson = !before.people || showsPerson(before.people, index);
      const isGuess =
        paint[index] === PAINT.mend && !isReplaced && (isOnPerson || repainted.data[index] > 0);
      damageMap.data[index] = repainted.data[index] = isGuess ? MARKED : 0;
    } else if (!damageMap.data[index]) repainted.data[index] = 0;
  }
  const box = cropInPixels(edits.crop, left);
  const isInBox = ({ x, y }: { x: number; y: number }): boolean =>
    x >= 0 && x < box.width && y >= 0 && y < box.height;
  return {
    left: readBox(left, box),
    evened: readBox(evened, box),
    damageMap: readBox(damageMap, box),
    repainted: readBox(repainted, box),
    people: before.people && readBox(before.people, box),
    faces: before.faces
      .map((face) => scaledFace(face, 1, { left: -box.left, top: -box.top }))
      .filter(isInBox),
  };
}
