// What lies on a PDF's page.
import { answersOf, pdf } from "./pdfium.mjs";

export const [PATH_OBJECT, IMAGE_OBJECT, SHADING_OBJECT, FORM_OBJECT] = [2, 3, 4, 5];

/** @typedef {{ left: number, bottom: number, right: number, top: number }} Box */

/** @param {number} page */
export function objectsOn(page) {
  const length = pdf.FPDFPage_CountObjects(page);
  return Array.from({ length }, (_, at) => pdf.FPDFPage_GetObject(page, at));
}

/** @param {number} form */
export function objectsIn(form) {
  const length = pdf.FPDFFormObj_CountObjects(form);
  return Array.from({ length }, (_, at) => pdf.FPDFFormObj_GetObject(form, at));
}

/**
 * The object itself or, of a form, all that it holds.
 * @param {number} object
 * @returns {number[]}
 */
export function partsOf(object) {
  if (pdf.FPDFPageObj_GetType(object) !== FORM_OBJECT) return [object];
  return objectsIn(object).flatMap(partsOf);
}

/**
 * @param {number} object
 * @returns {Box}
 */
export function boxOf(object) {
  const [left, bottom, right, top] = answersOf("float", 4, (a, b, c, d) =>
    pdf.FPDFPageObj_GetBounds(object, a, b, c, d),
  );
  return { left, bottom, right, top };
}

/** @param {Box} box */
export function areaOf({ left, bottom, right, top }) {
  return (right - left) * (top - bottom);
}

/** @param {number} object */
export function matrixOf(object) {
  return answersOf("float", 6, (matrix) => pdf.FPDFPageObj_GetMatrix(object, matrix));
}

/**
 * Zeros for anything but a picture.
 * @param {number} part
 */
export function pixelSizeOf(part) {
  if (pdf.FPDFPageObj_GetType(part) !== IMAGE_OBJECT) return [0, 0];
  return answersOf("i32", 2, (across, down) =>
    pdf.FPDFImageObj_GetImagePixelSize(part, across, down),
  );
}

/**
 * Text and lines paint little of their box.
 * @param {number} part
 */
function isFilled(part) {
  const type = pdf.FPDFPageObj_GetType(part);
  if (type !== PATH_OBJECT) return type === IMAGE_OBJECT || type === SHADING_OBJECT;
  const [fillMode] = answersOf("i32", 2, (fill, stroke) =>
    pdf.FPDFPath_GetDrawMode(part, fill, stroke),
  );
  return fillMode !== 0;
}

/**
 * A form's boxes are in units of its own. PDFium limits how deep forms lie within forms.
 * @param {number[]} objects
 * @param {number} pageArea In these objects' units.
 * @returns {number}
 */
function layersAmong(objects, pageArea) {
  return objects.reduce((layers, object) => {
    if (pdf.FPDFPageObj_GetType(object) === FORM_OBJECT) {
      const [a, b, c, d] = matrixOf(object);
      return layers + layersAmong(objectsIn(object), pageArea / Math.abs(a * d - b * c));
    }
    if (!isFilled(object)) return layers;
    const area = areaOf(boxOf(object));
    return layers + (area < pageArea ? area / pageArea : 1);
  }, 0);
}

/**
 * How many times over the page is painted.
 * @param {number} page
 */
export function layersOn(page) {
  return layersAmong(objectsOn(page), pdf.FPDF_GetPageWidthF(page) * pdf.FPDF_GetPageHeightF(page));
}
