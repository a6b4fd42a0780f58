import { sum } from "@/lib/domain/numbers";
import type { Cut } from "@/lib/domain/prepare/cuts";
import { areaOf } from "@/lib/domain/prepare/geometry";
import { joinsIn } from "@/lib/domain/prepare/joins";
import type { Inspection } from "@/lib/domain/replies/photos";
import { cutOut } from "@/lib/imaging/pixels/cut-out";
import { type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { type Likeness, likenessOf } from "./likeness";
import { looksLikeBack } from "./looks-like-back";

const WORKING_SIDE = 800;
/** What was found on less of a sheet of paper than this is a postage stamp or a label. */
const LEAST_PRINT_SHARE = 0.06;

export interface Sorting {
  looksLikeBack: boolean;
  /** One for each photo on it, and none for a back. */
  likenesses: Likeness[];
}

/** A back may lie on a table, and a small photo on a white lid, so the prints on it are judged. */
async function showsOnlyPaper(sheet: Raster, cuts: Cut[], prints: Raster[]): Promise<boolean> {
  if (sum(cuts.map(areaOf)) < LEAST_PRINT_SHARE) return looksLikeBack(sheet);
  if ((await Promise.all(prints.map((print) => looksLikeBack(print)))).every(Boolean)) return true;
  // A block of handwriting can pass for a print, and by itself its strokes are too thick for strokes.
  return (await looksLikeBack(sheet)) && looksLikeBack(sheet, cuts);
}

export async function sortScan(
  picture: Raster,
  { print, photos, joins }: Pick<Inspection, "print" | "photos" | "joins">,
): Promise<Sorting> {
  const small = await shrinkTo(picture, WORKING_SIDE);
  const cuts: Cut[] = photos.length === 0 && print ? [print] : photos;
  const prints = await Promise.all(cuts.map((cut) => cutOut(small, cut, joinsIn(cut, joins))));
  const isBack = await showsOnlyPaper(small, cuts, prints);
  const pictures = prints.length > 0 ? prints : [small];
  return {
    looksLikeBack: isBack,
    likenesses: isBack ? [] : await Promise.all(pictures.map(likenessOf)),
  };
}
