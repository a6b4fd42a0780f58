import type { Size } from "@/lib/domain/size";
import { PRINT_PRODUCTS, PAPER_SKUS, type PrintProduct } from "./catalogue";
import { layOutPrint, SHARP_ENLARGEMENT, SHARP_PRINT_DPI } from "./layout";

const ENOUGH_DPI = 600;

/** The largest paper on which the Enhanced version of a scan of this size is sharp. */
export function largestSharpPaper(scan: Size): PrintProduct | undefined {
  const detail = { width: SHARP_ENLARGEMENT * scan.width, height: SHARP_ENLARGEMENT * scan.height };
  return PAPER_SKUS.map((sku) => PRINT_PRODUCTS[sku]).findLast(
    (product) =>
      layOutPrint(detail, product, { fit: "border", cropPosition: 0.5 }).dpi >= SHARP_PRINT_DPI,
  );
}

/** `remedy` is null for a scan that prints well at 8 × 10 inches. */
export function advisePrintSize(
  scan: Size,
  dpi: number | null,
): { size: string; remedy: string | null } {
  const { inches } = largestSharpPaper(scan) ?? {};
  const size = inches
    ? `Prints well up to ${inches.width} × ${inches.height} in.`
    : "Too small to print well.";
  if (inches && inches.width >= 8) return { size, remedy: null };
  const finer = dpi && dpi >= ENOUGH_DPI ? 2 * dpi : ENOUGH_DPI;
  return {
    size,
    remedy: `For a larger print, scan it again at ${finer} dpi, or photograph it so that it fills the screen.`,
  };
}
