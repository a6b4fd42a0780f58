import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { init } from "@embedpdf/pdfium";

const [IMAGE_OBJECT, FORM_OBJECT] = [3, 5];
const RGBA_ORDER = 0x10;
const WHITE = 0xffffffff;
const POINTS_PER_INCH = 72;
const FINE_GRID = 2 ** 22;
/** In pixels. PDFium rounds a picture's box outwards, and one pixel too many would blur it. */
const INSET = 0.05;
/** Beside the largest picture, one with less than this share of its area is a stamp or a logo. */
const LEAST_SHARE = 0.05;

const wasmBinary = await readFile(
  createRequire(import.meta.url).resolve("@embedpdf/pdfium/pdfium.wasm"),
);
const pdf = await init({ wasmBinary });
pdf.PDFiumExt_Init();
const memory = /** @type {typeof pdf.pdfium & { HEAPU8: Uint8Array }} */ (pdf.pdfium);
const scratch = memory.wasmExports.malloc(64);

/**
 * Calls a PDFium function that answers through pointers.
 * @param {"float" | "i32"} type
 * @param {number} count
 * @param {(...pointers: number[]) => unknown} call
 * @returns {number[]}
 */
function answersOf(type, count, call) {
  const pointers = Array.from({ length: count }, (_, index) => scratch + 4 * index);
  call(...pointers);
  return pointers.map((pointer) => memory.getValue(pointer, type));
}

/**
 * How many pixels the object's largest picture has, also within a form.
 * @param {number} object
 * @returns {number}
 */
function pixelsIn(object) {
  const type = pdf.FPDFPageObj_GetType(object);
  if (type === FORM_OBJECT) {
    const length = pdf.FPDFFormObj_CountObjects(object);
    return Math.max(
      0,
      ...Array.from({ length }, (_, at) => pixelsIn(pdf.FPDFFormObj_GetObject(object, at))),
    );
  }
  if (type !== IMAGE_OBJECT) return 0;
  const [width, height] = answersOf("i32", 2, (across, down) =>
    pdf.FPDFImageObj_GetImagePixelSize(object, across, down),
  );
  return width * height;
}

/** @param {number} page */
function picturesOn(page) {
  const length = pdf.FPDFPage_CountObjects(page);
  const pictures = Array.from({ length }, (_, at) => pdf.FPDFPage_GetObject(page, at))
    .map((object) => {
      const [left, bottom, right, top] = answersOf("float", 4, (a, b, c, d) =>
        pdf.FPDFPageObj_GetBounds(object, a, b, c, d),
      );
      return {
        left,
        bottom,
        right,
        top,
        area: (right - left) * (top - bottom),
        pixels: pixelsIn(object),
      };
    })
    .filter(({ pixels, area }) => pixels > 0 && area > 0);
  const largest = Math.max(...pictures.map(({ area }) => area));
  return pictures.filter(({ area }) => area >= LEAST_SHARE * largest);
}

/**
 * The part of the page that its pictures cover, at the finest one's own resolution. Drawing the page
 * also joins the strips and layers in which some scanners save one picture.
 * @param {number} page
 */
function placementOf(page) {
  const pictures = picturesOn(page);
  const scale = Math.max(...pictures.map(({ pixels, area }) => Math.sqrt(pixels / area)));
  const [across, down] = [pdf.FPDF_GetPageWidthF(page), pdf.FPDF_GetPageHeightF(page)];
  const corners = pictures
    .flatMap(({ left, bottom, right, top }) => [
      [left, top],
      [right, bottom],
    ])
    .map(([x, y]) =>
      answersOf("i32", 2, (column, row) =>
        pdf.FPDF_PageToDevice(page, 0, 0, FINE_GRID, FINE_GRID, 0, x, y, column, row),
      ).map((place) => Math.min(1, Math.max(0, place / FINE_GRID))),
    );
  const [xs, ys] = [corners.map(([x]) => x * across), corners.map(([, y]) => y * down)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [spanX, spanY] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const [width, height] = [Math.round(spanX * scale), Math.round(spanY * scale)];
  const [scaleX, scaleY] = [(width - 2 * INSET) / spanX, (height - 2 * INSET) / spanY];
  const matrix = [scaleX, 0, 0, scaleY, INSET - left * scaleX, INSET - top * scaleY];
  return { width, height, matrix, dpi: Math.round(scale * POINTS_PER_INCH) };
}

/**
 * Counts only the pages that hold a picture.
 * @param {{ bytes: Uint8Array, page?: number, maxPixels?: number }} request
 * @returns {Promise<import("../decode-in-worker").WorkerPicture>}
 */
export async function decode({ bytes, page: wanted = 0, maxPixels = Infinity }) {
  const file = memory.wasmExports.malloc(bytes.length);
  memory.HEAPU8.set(bytes, file);
  const document = pdf.FPDF_LoadMemDocument(file, bytes.length, "");
  const length = document ? Math.min(pdf.FPDF_GetPageCount(document), 1000) : 0;
  const pages = Array.from({ length }, (_, at) => pdf.FPDF_LoadPage(document, at)).filter(
    (page) => picturesOn(page).length > 0,
  );
  const nothing = {
    data: new Uint8Array(),
    width: 0,
    height: 0,
    channels: /** @type {4} */ (4),
    pageCount: pages.length,
  };
  if (!pages[wanted]) return nothing;

  const { width, height, matrix, dpi } = placementOf(pages[wanted]);
  if (!(width > 0 && height > 0 && width * height <= maxPixels))
    return { ...nothing, width, height };
  const bitmap = pdf.FPDFBitmap_Create(width, height, 0);
  pdf.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
  [...matrix, 0, 0, width, height].forEach((value, at) =>
    memory.setValue(scratch + 4 * at, value, "float"),
  );
  pdf.FPDF_RenderPageBitmapWithMatrix(
    bitmap,
    pages[wanted],
    scratch,
    scratch + 4 * matrix.length,
    RGBA_ORDER,
  );
  const start = pdf.FPDFBitmap_GetBuffer(bitmap);
  return {
    ...nothing,
    data: memory.HEAPU8.slice(start, start + 4 * width * height),
    width,
    height,
    dpi,
  };
}
