import { ramp } from "@/lib/domain/numbers";
import { longSideOf } from "@/lib/domain/size";
import { MARKED, maskOf } from "@/lib/imaging/pixels/masks";
import { areaOf, type Raster } from "@/lib/imaging/pixels/raster";
import { shapeOf } from "@/lib/imaging/pixels/shape";
import { pixelsOfFace } from "../faces/face";
import { CHANCE, chanceOf, contrastOf, DAMAGED_SHARE } from "./mark-chance";
import type { Sitters } from "./spare-features";
import { showsPerson } from "../people/shows-person";

/** The side of the smallest thing that is asked about, as a share of the photo's. */
export const SMALLEST_THING = 0.011;
/** In levels. On held-out photos, a fainter mark was nearly always a stain or a scratch. */
const BOLD = 30;
/** A tear or a crack runs on past her outline. What she wears ends with her. */
const ON_PERSON = 0.9;
/** In eye gaps: the side of a square of its area, and its length. Anything larger is a loss or a crack. */
const LARGEST_THING = { side: 1.25, length: 5 };

const shareOf = (mark: number[], isCounted: (index: number) => boolean): number =>
  mark.filter(isCounted).length / mark.length;

/**
 * The marks that may be a buttonhole flower, a watch or braid, on a print whose other marks do not
 * show it to be damaged. By itself, such a thing looks just like a flake, so it is left and asked about.
 */
export function belongingsAmong(
  marks: number[][],
  chance: Raster,
  { photo, faces, people }: Sitters,
): number[][] {
  // Without a face there is no measure for things, and the mark may be what hides it.
  if (!people || faces.length === 0) return [];
  const eyeGap = Math.max(...faces.map((face) => face.eyeGap));
  const isCertain = (index: number): boolean => chance.data[index] >= CHANCE.certain;
  const certainInAll = marks.flat().filter(isCertain).length;
  const onFaces = maskOf(
    chance,
    faces.map((face) => pixelsOfFace(face, chance)),
  );
  const isWorn = (index: number): boolean => showsPerson(people, index) && !onFaces.data[index];

  function hasSizeOfThing(mark: number[]): boolean {
    const side = Math.sqrt(mark.length);
    return (
      side >= SMALLEST_THING * longSideOf(chance) &&
      side <= LARGEST_THING.side * eyeGap &&
      shapeOf(chance, mark).length <= LARGEST_THING.length * eyeGap
    );
  }

  function isVouchedFor(mark: number[]): boolean {
    const certainElsewhere = (certainInAll - mark.filter(isCertain).length) / areaOf(chance);
    const evidence = ramp(certainElsewhere, 0, DAMAGED_SHARE);
    return evidence === 1 || chanceOf(mark, chance) > MARKED - evidence * (MARKED - CHANCE.sure);
  }

  return marks.filter(
    (mark) =>
      hasSizeOfThing(mark) &&
      mark.some((index) => chance.data[index] >= CHANCE.sure) &&
      shareOf(mark, isWorn) >= ON_PERSON &&
      !isVouchedFor(mark) &&
      contrastOf(mark, photo) >= BOLD,
  );
}
