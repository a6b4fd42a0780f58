import type { Size } from "@/lib/domain/size";
import { automaticFraming } from "./automatic-framing";
import { isSharp } from "./best-option";
import { PRINT_PRODUCTS, PAPER_SKUS, type PrintProduct } from "./catalogue";
import { SHARP_ENLARGEMENT } from "./layout";

const ENOUGH_DPI = 600;

/**
 * The largest paper up to which the order form calls this scan's Enhanced option sharp. Heads
 * that are found later can only turn a crop into the whole photo, which is sharper.
 */
export function largestSharpPaper(scan: Size): PrintProduct | undefined {
  const detail = { width: SHARP_ENLARGEMENT * scan.width, height: SHARP_ENLARGEMENT * scan.height };
  let largest: PrintProduct | undefined;
  for (const sku of PAPER_SKUS) {
    const framing = automaticFraming({ ...detail, heads: null }, PRINT_PRODUCTS[sku]);
    if (!isSharp(detail, sku, framing)) break;
    largest = PRINT_PRODUCTS[sku];
  }
  return largest;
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
