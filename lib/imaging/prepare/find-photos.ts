import { clamp } from "@/lib/domain/numbers";
import { type Cut, MAX_CUTS, MAX_OVERHANG } from "@/lib/domain/prepare/cuts";
import {
  areaOf,
  boxCorners,
  centreOf,
  isConvex,
  mapQuad,
  type Quad,
  toFractions,
  turnQuad,
} from "@/lib/domain/prepare/geometry";
import { project, projectionOnto } from "@/lib/domain/prepare/perspective";
import type { Inspection } from "@/lib/domain/replies/photos";
import type { Size } from "@/lib/domain/size";
import type { Raster } from "../pixels/raster";
import { cutOut } from "./cut-out";
import { findOutlines } from "./find-outlines";
import type { Outline } from "./fit-outline";
import { angleOf } from "./hull";
import { isPage } from "./is-page";
import { studyScene, workingCopy } from "./scene";

const MIN_PICTURE_SIDE = 64;
/** As shares of the picture. */
const MIN_AREA = { photo: 0.008, print: 0.08, page: 0.35 };

/** Starts from the corner that turns the photo least. */
function toCut({ corners }: Outline, size: Size): Cut {
  const quarters = Math.round(angleOf(corners[0], corners[1]) / (Math.PI / 2));
  const limit = (value: number): number => clamp(value, -MAX_OVERHANG, 1 + MAX_OVERHANG);
  return mapQuad(toFractions(turnQuad(corners, quarters), size), ({ x, y }) => ({
    x: limit(x),
    y: limit(y),
  }));
}

/** Row by row. A row holds every photo whose centre is above the foot of the highest one. */
function inReadingOrder(cuts: Cut[]): Cut[] {
  if (cuts.length === 0) return [];
  const highest = cuts.reduce((best, cut) => (centreOf(cut).y < centreOf(best).y ? cut : best));
  const foot = centreOf(highest.slice(2)).y;
  const row = cuts.filter((cut) => cut === highest || centreOf(cut).y < foot);
  row.sort((first, second) => centreOf(first).x - centreOf(second).x);
  return [...row, ...inReadingOrder(cuts.filter((cut) => !row.includes(cut)))];
}

type Findings = Pick<Inspection, "print" | "photos">;

async function search(image: Raster): Promise<Findings> {
  if (Math.min(image.width, image.height) < MIN_PICTURE_SIDE) return { print: null, photos: [] };
  const scene = await studyScene(image);
  const outlines = (await findOutlines(scene))
    .filter((outline) => areaOf(outline.corners) >= MIN_AREA.photo * scene.width * scene.height)
    .sort((first, second) => second.merit - first.merit)
    .slice(0, MAX_CUTS);
  const cuts = outlines.map((outline) => toCut(outline, scene)).filter(isConvex);
  return {
    print: cuts.find((cut) => areaOf(cut) >= MIN_AREA.print) ?? null,
    photos: isPage(scene, outlines) ? inReadingOrder(cuts) : [],
  };
}

function placeWithin(outer: Quad, inner: Cut): Cut {
  const projection = projectionOnto(outer);
  return mapQuad(inner, ({ x, y }) => project(projection, clamp(x, 0, 1), clamp(y, 0, 1)));
}

/** Looks for a print on a table and for the photos of an album page. */
export async function findPhotos(upload: Raster): Promise<Findings> {
  const image = await workingCopy(upload);
  const found = await search(image);
  if (found.photos.length > 0 || !found.print || areaOf(found.print) < MIN_AREA.page) return found;

  // What looked like one print may be the page itself, with the scanner's lid or a table around it.
  const page = placeWithin(found.print, boxCorners(0.01, 0.01, 0.99, 0.99));
  const { photos } = await search(await cutOut(image, page));
  return { print: found.print, photos: photos.map((photo) => placeWithin(page, photo)) };
}
