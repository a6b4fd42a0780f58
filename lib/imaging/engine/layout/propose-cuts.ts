import type { Cut } from "@/lib/domain/prepare/cuts";
import { centreOf, turnQuad } from "@/lib/domain/prepare/geometry";
import type { Inspection } from "@/lib/domain/replies/photos";
import { joinsIn, MAX_JOINS } from "@/lib/domain/prepare/joins";
import { lookAt } from "@/lib/imaging/engine/look-at";
import { cutOut } from "@/lib/imaging/pixels/cut-out";
import { type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { agreesWithFaces } from "./agrees-with-faces";
import { findOutlines } from "./find-outlines";
import { negativeChanceOf } from "./negative-chance";
import { readLayout } from "./read-layout";
import { joinPieces } from "./tears/join-pieces";

const PRINT_PATCHES = 16;
const PRINT_VIEW_SIDE = 900;
/** A wrong turn annoys more than a missing one. */
const SURE_OF_TURN = 0.6;

export type Proposal = Pick<Inspection, "print" | "photos" | "joins" | "turns" | "isNegative">;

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
  const negative = (await negativeChanceOf(picture, layout.negative)) > 0.5;
  const turns = layout.turns.findIndex((chance) => chance > SURE_OF_TURN);
  const isTurned = turns > 0 && (await agreesWithFaces(picture, turns, negative));
  return { turns: isTurned ? turns : 0, isNegative: negative };
}

/** Finds the prints in a scan or a snapshot, and which way up each of them is. */
export async function proposeCuts(scan: Raster): Promise<Proposal> {
  const small = await shrinkTo(scan, PRINT_VIEW_SIDE);
  const whole = await joinPieces(small, await findOutlines(scan));
  const outlines = inReadingOrder(whole.map(({ cut }) => cut));
  const joins = whole.flatMap((print) => print.joins).slice(0, MAX_JOINS);
  if (outlines.length === 0) return { print: null, photos: [], ...(await studyPrint(small)) };

  const prints = [];
  for (const outline of outlines) {
    const { turns, ...kind } = await studyPrint(
      await cutOut(small, outline, joinsIn(outline, joins)),
    );
    prints.push({ cut: turnQuad(outline, turns), ...kind });
  }
  const cuts = prints.map(({ cut }) => cut);

  return {
    print: cuts.length === 1 ? cuts[0] : null,
    photos: cuts.length > 1 ? cuts : [],
    ...(joins.length > 0 && { joins }),
    turns: 0,
    isNegative: prints.every((print) => print.isNegative),
  };
}
