import { fileStem } from "@/lib/domain/photos/file-names";
import type { Size } from "../size";
import { MAX_PIXELS } from "@/lib/domain/photos/uploads";
import { boxCorners, mapQuad, type Quad, scaleQuad, sideLengths } from "./geometry";
import type { Join } from "./joins";
import { printAspect } from "./perspective";

/**
 * The part of an upload that becomes one photo, in fractions of the upright upload's width and
 * height. Its corners alone express a turn, a crop, a straightening and a change of perspective.
 */
export type Cut = Quad;

/** How a photo was made from its upload. */
export interface Preparation {
  cut: Cut;
  /** Only for a torn print. */
  joins?: Join[];
  uploadName: string;
  /** Shared by the photos that were cut from one sheet. */
  pageId?: string;
  /** The upload showed a photo that has been deleted, so only the cut is kept. */
  isUploadDropped?: boolean;
}

export const WHOLE_PICTURE: Cut = boxCorners(0, 0, 1, 1);

/** A sleeve of negatives holds up to seven strips of six. */
export const MAX_CUTS = 42;
export const MIN_CUT_SIDE = 16;
/** Bounds the work that one request can ask for. */
export const MAX_TOTAL_CUT_PIXELS = 2 * MAX_PIXELS;
/** A tilted photo's corner may hang over the edge of a scan by this share of it. */
export const MAX_OVERHANG = 0.1;

function isUpright(quad: Quad): boolean {
  return quad.every((corner, index) => {
    const next = quad[(index + 1) % 4];
    return Math.min(Math.abs(next.x - corner.x), Math.abs(next.y - corner.y)) < 0.01;
  });
}

/** A plain crop or turn lands on whole pixels, so that it copies them unchanged. */
export function cutInPixels(cut: Cut, upload: Size): Quad {
  const quad = scaleQuad(cut, upload);
  if (!isUpright(quad)) return quad;
  const [xs, ys] = [quad.map(({ x }) => x), quad.map(({ y }) => y)];
  const snap = (value: number, all: number[]): number =>
    Math.round(all.find((other) => Math.abs(other - value) < 0.02) ?? value);
  return mapQuad(quad, ({ x, y }) => ({ x: snap(x, xs), y: snap(y, ys) }));
}

/** Large enough that the side nearest the camera loses no detail. */
export function cutSize(cut: Cut, upload: Size): Size {
  const quad = cutInPixels(cut, upload);
  const [top, right, bottom, left] = sideLengths(quad);
  if (Math.min(top, right, bottom, left) < 1) return { width: 0, height: 0 };

  const aspect = printAspect(quad, upload);
  const height = Math.max(left, right, Math.max(top, bottom) / aspect);
  const size = { width: Math.round(height * aspect), height: Math.round(height) };
  if (size.width * size.height <= MAX_PIXELS) return size;
  const limitedHeight = Math.sqrt(MAX_PIXELS / aspect);
  return { width: Math.floor(limitedHeight * aspect), height: Math.floor(limitedHeight) };
}

/** "sheet.tif" stays as it is for one photo, and gives "sheet-1.tif", "sheet-2.tif" for several. */
export function cutName(fileName: string, index: number, count: number): string {
  if (count === 1) return fileName;
  const stem = fileStem(fileName);
  return `${stem}-${index + 1}${fileName.slice(stem.length)}`;
}

export function isLargeEnough(cut: Cut, upload: Size): boolean {
  const { width, height } = cutSize(cut, upload);
  return Math.min(width, height) >= MIN_CUT_SIDE;
}
