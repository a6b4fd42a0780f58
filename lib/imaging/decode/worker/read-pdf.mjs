import { readMaskSizes } from "./pdf-masks.mjs";
import { areaOf, layersOn, objectsOn, partsOf } from "./pdf-objects.mjs";
import { pageAsOnePhoto, photosOn } from "./pdf-pictures.mjs";
import { answersOf, memory, pdf, scratch } from "./pdfium.mjs";

const RGBA_ORDER = 0x10;
const WHITE = 0xffffffff;
const POINTS_PER_INCH = 72;
const FINE_GRID = 2 ** 22;
/** In pixels. PDFium rounds a picture's box outwards, and one pixel too many would blur it. */
const INSET = 0.05;
const MAX_PAGES_READ = 1000;
/** A file may hold one object for each of its bytes, or this many. Only endless repeats give more. */
const LEAST_OBJECT_LIMIT = 100_000;
/** A scanner lays down two or three, and a decorated album page some dozens. */
const MAX_LAYERS = 500;
/** Fifty layers of the largest picture, whose size alone would earn a long time to paint them. */
const MAX_PAINTED_PIXELS = 4e9;
/** A mask adds pixels only up to this share of the limit, so that it never has a photo refused. */
const MASKS_SHARE = 0.5;

/** @typedef {import("./pdf-pictures.mjs").Picture} Picture */

/**
 * The photos of every page, or null once the pages have held too many objects.
 * @param {number} document
 * @param {number} objectLimit
 * @param {(page: number) => Picture[]} findOnPage
 */
function findPhotos(document, objectLimit, findOnPage) {
  const pageCount = document ? Math.min(pdf.FPDF_GetPageCount(document), MAX_PAGES_READ) : 0;
  const found = [];
  let objectCount = 0;
  for (let number = 0; number < pageCount; number++) {
    const page = pdf.FPDF_LoadPage(document, number);
    objectCount += objectsOn(page).flatMap(partsOf).length;
    if (objectCount > objectLimit) return null;
    const photos = findOnPage(page);
    found.push(...photos.map((photo) => ({ number, photo, sharesPage: photos.length > 1 })));
    pdf.FPDF_ClosePage(page);
  }
  return found;
}

/**
 * The part of the page that a photo covers, at its finest picture's own resolution. Drawing the page
 * also joins the strips and layers in which some scanners save one photo.
 * @param {number} page
 * @param {Picture} photo
 * @param {number} maxPixels
 */
function placementOf(page, photo, maxPixels) {
  const finestAllowed = Math.sqrt((MASKS_SHARE * maxPixels) / areaOf(photo));
  const scale = Math.max(photo.scale, Math.min(photo.maskScale, finestAllowed));
  const [across, down] = [pdf.FPDF_GetPageWidthF(page), pdf.FPDF_GetPageHeightF(page)];
  const corners = [
    [photo.left, photo.top],
    [photo.right, photo.bottom],
  ].map(([x, y]) =>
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
 * @param {number} page
 * @param {ReturnType<typeof placementOf>} placement
 */
function draw(page, { width, height, matrix }) {
  const bitmap = pdf.FPDFBitmap_Create(width, height, 0);
  pdf.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
  [...matrix, 0, 0, width, height].forEach((value, at) =>
    memory.setValue(scratch + 4 * at, value, "float"),
  );
  pdf.FPDF_RenderPageBitmapWithMatrix(
    bitmap,
    page,
    scratch,
    scratch + 4 * matrix.length,
    RGBA_ORDER,
  );
  const start = pdf.FPDFBitmap_GetBuffer(bitmap);
  return memory.HEAPU8.slice(start, start + 4 * width * height);
}

/**
 * Each photo counts as a page, and a page without any does not count.
 * @param {import("../decode-in-worker").DecodeRequest} request
 * @param {(size: import("@/lib/domain/size").Size) => void} stateSize
 * @returns {Promise<import("../decode-in-worker").WorkerPicture>}
 */
export async function decode(request, stateSize) {
  const { bytes, page: wanted = 0, maxPixels = Infinity, joinsPdfPage } = request;
  const file = memory.wasmExports.malloc(bytes.length);
  memory.HEAPU8.set(bytes, file);
  const document = pdf.FPDF_LoadMemDocument(file, bytes.length, "");
  const maskSizes = readMaskSizes(bytes);
  const found = findPhotos(document, Math.max(LEAST_OBJECT_LIMIT, bytes.length), (page) =>
    joinsPdfPage ? pageAsOnePhoto(page) : photosOn(page, maskSizes),
  );
  const nothing = {
    data: new Uint8Array(),
    width: 0,
    height: 0,
    channels: /** @type {4} */ (4),
    pageCount: found?.length,
  };
  if (!found) return { ...nothing, isOverdrawn: true };
  if (wanted >= found.length) return nothing;

  const { number, photo, sharesPage } = found[wanted];
  const page = pdf.FPDF_LoadPage(document, number);
  const layers = layersOn(page);
  if (layers > MAX_LAYERS) return { ...nothing, isOverdrawn: true };
  const placement = placementOf(page, photo, maxPixels);
  const { width, height, dpi } = placement;
  if (!(width > 0 && height > 0 && width * height <= maxPixels))
    return { ...nothing, width, height };
  if (layers * width * height > MAX_PAINTED_PIXELS) return { ...nothing, isOverdrawn: true };
  stateSize({ width, height });
  return { ...nothing, data: draw(page, placement), width, height, dpi, sharesPage };
}
