// Where the pictures on a PDF's page lie, and which of them make one photo.
import {
  areaOf,
  boxOf,
  FORM_OBJECT,
  IMAGE_OBJECT,
  matrixOf,
  objectsIn,
  objectsOn,
  partsOf,
  pixelSizeOf,
} from "./pdf-objects.mjs";
import { answersOf, pdf } from "./pdfium.mjs";

/** Beside the largest picture, one with less than this share of its area is a stamp or a logo. */
const LEAST_SHARE = 0.05;
/** Unless it is as large as a passport photo, in points and in pixels. */
const SMALLEST_PHOTO = { side: 72, pixels: 100_000 };
/** In points. Strips of one picture are no further apart. */
const TOUCHING = 0.75;
/** A page with more is a mosaic, and is read as one picture. */
const MOST_PHOTOS = 50;

/**
 * @typedef {import("./pdf-objects.mjs").Box} Box
 * @typedef {Box & { scale: number, maskScale: number }} Picture Its scales are in pixels a point.
 * @typedef {ReturnType<typeof import("./pdf-masks.mjs").readMaskSizes>} MaskSizes
 */

/**
 * `Math.max(...numbers)` would overflow the stack on a crowded page.
 * @param {number[]} numbers
 */
function largestOf(numbers) {
  return numbers.reduce((largest, number) => Math.max(largest, number), -Infinity);
}

/**
 * @param {number[][]} points
 * @returns {Box}
 */
function boxAround(points) {
  return {
    left: -largestOf(points.map(([x]) => -x)),
    bottom: -largestOf(points.map(([, y]) => -y)),
    right: largestOf(points.map(([x]) => x)),
    top: largestOf(points.map(([, y]) => y)),
  };
}

/** @param {Box} box */
function cornersOf({ left, bottom, right, top }) {
  return [left, right].flatMap((x) => [bottom, top].map((y) => [x, y]));
}

/**
 * Its sides cross where the two do not meet.
 * @param {Box} first
 * @param {Box} second
 * @returns {Box}
 */
function overlapOf(first, second) {
  return {
    left: Math.max(first.left, second.left),
    bottom: Math.max(first.bottom, second.bottom),
    right: Math.min(first.right, second.right),
    top: Math.min(first.top, second.top),
  };
}

/** @param {Box} box */
function shorterSideOf({ left, bottom, right, top }) {
  return Math.min(right - left, top - bottom);
}

/**
 * A word processor crops a picture by clipping it.
 * @param {number} object
 */
function clipsOf(object) {
  const clip = pdf.FPDFPageObj_GetClipPath(object);
  return Array.from({ length: pdf.FPDFClipPath_CountPaths(clip) }, (_, path) => {
    const length = pdf.FPDFClipPath_CountPathSegments(clip, path);
    const points = Array.from({ length }, (_, at) => {
      const segment = pdf.FPDFClipPath_GetPathSegment(clip, path, at);
      return answersOf("float", 2, (x, y) => pdf.FPDFPathSegment_GetPoint(segment, x, y));
    });
    return boxAround(points);
  });
}

/**
 * The pictures that an object shows, in the units that it is itself placed in.
 * @param {number} object
 * @param {MaskSizes} maskSizes
 * @returns {Picture[]}
 */
function picturesOf(object, maskSizes) {
  const type = pdf.FPDFPageObj_GetType(object);
  if (type !== FORM_OBJECT && type !== IMAGE_OBJECT) return [];
  const [a, b, c, d, e, f] = matrixOf(object);
  const unit = Math.sqrt(Math.abs(a * d - b * c));
  if (!(unit > 0)) return [];

  const clips = clipsOf(object);
  const inner =
    type === FORM_OBJECT
      ? objectsIn(object).flatMap((part) => picturesOf(part, maskSizes))
      : [inUnitSquare(object, maskSizes)];
  return inner.flatMap(({ scale, maskScale, ...box }) => {
    const corners = cornersOf(box).map(([x, y]) => [a * x + c * y + e, b * x + d * y + f]);
    const shown = clips.reduce(overlapOf, boxAround(corners));
    if (!(shorterSideOf(shown) > 0 && scale > 0)) return [];
    return { ...shown, scale: scale / unit, maskScale: maskScale / unit };
  });
}

/**
 * Where every picture lies until its matrix places it.
 * @param {number} image
 * @param {MaskSizes} maskSizes
 * @returns {Picture}
 */
function inUnitSquare(image, maskSizes) {
  const [width, height] = pixelSizeOf(image);
  const [scale, maskScale] = [width * height, maskSizes(width, height)].map(Math.sqrt);
  return { left: 0, bottom: 0, right: 1, top: 1, scale, maskScale };
}

/**
 * The last strip of a picture can be as thin as a line.
 * @param {Box} strip
 * @param {Box} other
 */
function isInLineWith(strip, other) {
  /** @param {keyof Box} side */
  const isLevel = (side) => Math.abs(strip[side] - other[side]) <= TOUCHING;
  const isAligned = (isLevel("left") && isLevel("right")) || (isLevel("top") && isLevel("bottom"));
  return isAligned && touches(strip, other);
}

/**
 * @param {Box} first
 * @param {Box} second
 */
function touches(first, second) {
  return shorterSideOf(overlapOf(first, second)) >= -TOUCHING;
}

/**
 * @param {Picture} first
 * @param {Picture} second
 * @returns {Picture}
 */
function joined(first, second) {
  return {
    ...boxAround([first, second].flatMap(cornersOf)),
    scale: Math.max(first.scale, second.scale),
    maskScale: Math.max(first.maskScale, second.maskScale),
  };
}

/**
 * Pictures that touch are the strips or layers of one.
 * @param {Picture[]} pictures
 */
function joinTouching(pictures) {
  /** @type {Picture[]} */
  let photos = [];
  for (let photo of pictures) {
    for (let met; (met = photos.filter((other) => touches(other, photo))).length > 0;) {
      photos = photos.filter((other) => !touches(other, photo));
      photo = met.reduce(joined, photo);
    }
    photos.push(photo);
    if (photos.length > MOST_PHOTOS) return [pictures.reduce(joined)];
  }
  return photos;
}

/**
 * Parts the pictures that count from stamps and logos.
 * @param {Picture[]} pictures
 */
function bySize(pictures) {
  const leastArea = LEAST_SHARE * largestOf(pictures.map(areaOf));
  /** @param {Picture} picture */
  const isLarge = (picture) =>
    areaOf(picture) >= leastArea ||
    (shorterSideOf(picture) >= SMALLEST_PHOTO.side &&
      areaOf(picture) * picture.scale ** 2 >= SMALLEST_PHOTO.pixels);
  return [pictures.filter(isLarge), pictures.filter((picture) => !isLarge(picture))];
}

/**
 * Row by row. A row is all that reach above the middle of its highest.
 * @param {Picture[]} photos
 * @returns {Picture[]}
 */
function inReadingOrder(photos) {
  const [highest] = photos.toSorted((first, second) => second.top - first.top);
  if (!highest) return [];
  const row = photos.filter(({ top }) => top >= (highest.top + highest.bottom) / 2);
  const below = photos.filter((photo) => !row.includes(photo));
  return [...row.sort((first, second) => first.left - second.left), ...inReadingOrder(below)];
}

/**
 * @param {number} page
 * @param {MaskSizes} maskSizes
 */
export function photosOn(page, maskSizes) {
  const [left, top, right, bottom] = answersOf("float", 4, (box) =>
    pdf.FPDF_GetPageBoundingBox(page, box),
  );
  const pictures = objectsOn(page)
    .flatMap((object) => picturesOf(object, maskSizes))
    .map((picture) => ({ ...picture, ...overlapOf(picture, { left, bottom, right, top }) }))
    .filter((picture) => shorterSideOf(picture) > 0);
  const [large, small] = bySize(pictures);
  const photos = joinTouching(large).map((photo) =>
    small.filter((strip) => isInLineWith(strip, photo)).reduce(joined, photo),
  );
  return inReadingOrder(photos);
}

/**
 * The reading that the cuts and repairs of older stored photos rest on: all of a page's pictures as
 * one, where a form counts as a picture and a mask as none.
 * @param {number} page
 * @returns {Picture[]}
 */
export function pageAsOnePhoto(page) {
  const pictures = objectsOn(page).flatMap((object) => {
    const sizes = partsOf(object).map(pixelSizeOf);
    const pixels = largestOf(sizes.map(([width, height]) => width * height));
    if (!(pixels > 0)) return [];
    const box = boxOf(object);
    return areaOf(box) > 0 ? { ...box, scale: Math.sqrt(pixels / areaOf(box)), maskScale: 0 } : [];
  });
  const leastArea = LEAST_SHARE * largestOf(pictures.map(areaOf));
  const large = pictures.filter((picture) => areaOf(picture) >= leastArea);
  return large.length > 0 ? [large.reduce(joined)] : [];
}
