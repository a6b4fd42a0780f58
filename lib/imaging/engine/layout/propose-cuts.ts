import { sum } from "@/lib/domain/numbers";
import type { Cut } from "@/lib/domain/prepare/cuts";
import { areaOf, centreOf, turnQuad } from "@/lib/domain/prepare/geometry";
import type { Inspection } from "@/lib/domain/replies/photos";
import { lookAt } from "@/lib/imaging/engine/look-at";
import { cutOut } from "@/lib/imaging/pixels/cut-out";
import { type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { agreesWithFaces } from "./agrees-with-faces";
import { isNegative } from "./is-negative";
import { outlinePrints } from "./outline-prints";
import { readLayout } from "./read-layout";

const SHEET_PATCHES = 26;
const PRINT_PATCHES = 16;
const PRINT_VIEW_SIDE = 900;
/** From the pixels alone a sky can pass for a lid, so the prints must then cover less than this. */
const PLAIN_SURROUND = 0.75;
/** A wrong turn annoys more than a missing one. */
const SURE_OF_TURN = 0.6;

export type Proposal = Pick<Inspection, "print" | "photos" | "turns" | "isNegative">;

/** Row by row. A row holds every photo whose centre is above the foot of the highest one. */
function inReadingOrder(cuts: Cut[]): Cut[] {
  if (cuts.length === 0) return [];
  const highest = cuts.reduce((best, cut) => (centreOf(cut).y < centreOf(best).y ? cut : best));
  const foot = centreOf(highest.slice(2)).y;
  const row = cuts.filter((cut) => cut === highest || centreOf(cut).y < foot);
  row.sort((first, second) => centreOf(first).x - centreOf(second).x);
  return [...row, ...inReadingOrder(cuts.filter((cut) => !row.includes(cut)))];
}

async function studyPrint(picture: Raster): Promise<Pick<Proposal, "turns" | "isNegative">> {
  const layout = await readLayout(await lookAt(picture, PRINT_PATCHES));
  const negative = await isNegative(picture, layout.negative);
  const turns = layout.turns.findIndex((chance) => chance > SURE_OF_TURN);
  const isTurned = turns > 0 && (await agreesWithFaces(picture, turns, negative));
  return { turns: isTurned ? turns : 0, isNegative: negative };
}

/** Finds the prints in a scan or a snapshot, and which way up each of them is. */
export async function proposeCuts(scan: Raster): Promise<Proposal> {
  const look = await lookAt(scan, SHEET_PATCHES);
  const found = outlinePrints(scan, (await readLayout(look)).inside);
  const isCredible = look.description || sum(found.map(areaOf)) < PLAIN_SURROUND;
  const outlines = isCredible ? inReadingOrder(found) : [];
  const small = await shrinkTo(look.small, PRINT_VIEW_SIDE);
  if (outlines.length === 0) return { print: null, photos: [], ...(await studyPrint(small)) };

  const prints = [];
  for (const outline of outlines) {
    const { turns, ...kind } = await studyPrint(await cutOut(small, outline));
    prints.push({ cut: turnQuad(outline, turns), ...kind });
  }
  const cuts = prints.map(({ cut }) => cut);

  return {
    print: cuts.length === 1 ? cuts[0] : null,
    photos: cuts.length > 1 ? cuts : [],
    turns: 0,
    isNegative: prints.every((print) => print.isNegative),
  };
}
