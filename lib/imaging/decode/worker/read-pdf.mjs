import { layersOn, objectsOn, partsOf, picturesAmong } from "./pdf-objects.mjs";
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

/**
 * The numbers of the pages that hold a picture, or null once they have held too many objects.
 * @param {number} document
 * @param {number} objectLimit
 */
function findPicturePages(document, objectLimit) {
  const pageCount = document ? Math.min(pdf.FPDF_GetPageCount(document), MAX_PAGES_READ) : 0;
  const numbers = [];
  let objectCount = 0;
  for (let number = 0; number < pageCount; number++) {
    const page = pdf.FPDF_LoadPage(document, number);
    const objects = objectsOn(page);
    objectCount += objects.flatMap(partsOf).length;
    if (objectCount > objectLimit) return null;
    if (picturesAmong(objects).length > 0) numbers.push(number);
    pdf.FPDF_ClosePage(page);
  }
  return numbers;
}

/**
 * The part of the page that its pictures cover, at the finest one's own resolution. Drawing the page
 * also joins the strips and layers in which some scanners save one picture.
 * @param {number} page
 */
function placementOf(page) {
  const pictures = picturesAmong(objectsOn(page));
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
 * Counts only the pages that hold a picture.
 * @param {import("../decode-in-worker").DecodeRequest} request
 * @param {(size: import("@/lib/domain/size").Size) => void} stateSize
 * @returns {Promise<import("../decode-in-worker").WorkerPicture>}
 */
export async function decode({ bytes, page: wanted = 0, maxPixels = Infinity }, stateSize) {
  const file = memory.wasmExports.malloc(bytes.length);
  memory.HEAPU8.set(bytes, file);
  const document = pdf.FPDF_LoadMemDocument(file, bytes.length, "");
  const numbers = findPicturePages(document, Math.max(LEAST_OBJECT_LIMIT, bytes.length));
  const nothing = {
    data: new Uint8Array(),
    width: 0,
    height: 0,
    channels: /** @type {4} */ (4),
    pageCount: numbers?.length,
  };
  if (!numbers) return { ...nothing, isOverdrawn: true };
  if (wanted >= numbers.length) return nothing;

  const page = pdf.FPDF_LoadPage(document, numbers[wanted]);
  const layers = layersOn(page);
  if (layers > MAX_LAYERS) return { ...nothing, isOverdrawn: true };
  const placement = placementOf(page);
  const { width, height, dpi } = placement;
  if (!(width > 0 && height > 0 && width * height <= maxPixels))
    return { ...nothing, width, height };
  if (layers * width * height > MAX_PAINTED_PIXELS) return { ...nothing, isOverdrawn: true };
  stateSize({ width, height });
  return { ...nothing, data: draw(page, placement), width, height, dpi };
}
