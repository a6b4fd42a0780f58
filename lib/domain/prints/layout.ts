import type { Size } from "../size";
import type { PrintProduct } from "./catalogue";

export const PRINT_FITS = ["crop", "border"] as const;
export type PrintFit = (typeof PRINT_FITS)[number];

export interface Framing {
  fit: PrintFit;
  /** Where the crop sits on the side that overflows: 0 is top or left, 1 bottom or right. */
  cropPosition: number;
}

export const SHARP_PRINT_DPI = 150;
/** Enlarging further makes a picture smoother, but no sharper. */
export const SHARP_ENLARGEMENT = 2;

/** The size at which to judge how sharply a result will print. */
export function detailOf(result: Size, upload: Size): Size {
  return {
    width: Math.min(result.width, SHARP_ENLARGEMENT * upload.width),
    height: Math.min(result.height, SHARP_ENLARGEMENT * upload.height),
  };
}

/** Of the paper's short side. Labs trim a few millimetres, which must not reach the photo. */
const BORDER_SHARE = 0.04;

export interface Rectangle extends Size {
  left: number;
  top: number;
}

export interface PrintLayout {
  isLandscape: boolean;
  /** The paper in print pixels, held the same way up as the photo. */
  paper: Size;
  /** The part of the photo that is printed, in the photo's pixels. */
  source: Rectangle;
  /** Where that part lands on the paper. */
  target: Rectangle;
  dpi: number;
}

function largestInside(bounds: Size, shape: Size): Size {
  const scale = Math.min(bounds.width / shape.width, bounds.height / shape.height);
  return {
    width: Math.max(1, Math.round(shape.width * scale)),
    height: Math.max(1, Math.round(shape.height * scale)),
  };
}

function place(size: Size, bounds: Size, position: number): Rectangle {
  return {
    ...size,
    left: Math.round((bounds.width - size.width) * position),
    top: Math.round((bounds.height - size.height) * position),
  };
}

function insideBorder(paper: Size): Size {
  const border = Math.round(Math.min(paper.width, paper.height) * BORDER_SHARE);
  return { width: paper.width - 2 * border, height: paper.height - 2 * border };
}

/** The order form draws this layout and the print file is cut to it, so the two always agree. */
export function layOutPrint(photo: Size, product: PrintProduct, framing: Framing): PrintLayout {
  const isLandscape = photo.width > photo.height;
  const { width, height } = product.pixels;
  const paper = isLandscape ? { width: height, height: width } : { width, height };

  const isCropped = framing.fit === "crop";
  const source = place(
    isCropped ? largestInside(photo, paper) : photo,
    photo,
    framing.cropPosition,
  );
  const target = place(isCropped ? paper : largestInside(insideBorder(paper), photo), paper, 0.5);

  const paperDpi = product.pixels.height / product.inches.height;
  const printedInches = Math.max(target.width, target.height) / paperDpi;
  const dpi = Math.floor(Math.max(source.width, source.height) / printedInches);
  return { isLandscape, paper, source, target, dpi };
}
