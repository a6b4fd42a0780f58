import type { Cents } from "../money";
import type { Size } from "../size";

export const MAX_COPIES = 10;

export const PRINT_SKUS = [
  "GLOBAL-PHO-4X6",
  "GLOBAL-PHO-5X7-PRO",
  "GLOBAL-PHO-8X10",
  "GLOBAL-BLP-11X14",
  "GLOBAL-PHO-16X20",
] as const;
export type PrintSku = (typeof PRINT_SKUS)[number];

/** Every size is stated upright: the short side first. */
export interface PrintProduct {
  name: string;
  paper: "photo" | "poster";
  inches: Size;
  millimetres: Size;
  /** What the lab wants at about 300 dpi, which for some sizes includes a little bleed. */
  pixels: Size;
  priceCents: Cents;
}

export const PRINT_PRODUCTS: Record<PrintSku, PrintProduct> = {
  "GLOBAL-PHO-4X6": {
    name: "4 × 6 in photo print",
    paper: "photo",
    inches: { width: 4, height: 6 },
    millimetres: { width: 102, height: 152 },
    pixels: { width: 1200, height: 1800 },
    priceCents: 1000,
  },
  "GLOBAL-PHO-5X7-PRO": {
    name: "5 × 7 in professional print",
    paper: "photo",
    inches: { width: 5, height: 7 },
    millimetres: { width: 127, height: 178 },
    pixels: { width: 1535, height: 2125 },
    priceCents: 1500,
  },
  "GLOBAL-PHO-8X10": {
    name: "8 × 10 in photo print",
    paper: "photo",
    inches: { width: 8, height: 10 },
    millimetres: { width: 203, height: 254 },
    pixels: { width: 2400, height: 3000 },
    priceCents: 2400,
  },
  "GLOBAL-BLP-11X14": {
    name: "11 × 14 in poster",
    paper: "poster",
    inches: { width: 11, height: 14 },
    millimetres: { width: 279, height: 356 },
    pixels: { width: 3307, height: 4200 },
    priceCents: 3400,
  },
  "GLOBAL-PHO-16X20": {
    name: "16 × 20 in photo print",
    paper: "photo",
    inches: { width: 16, height: 20 },
    millimetres: { width: 406, height: 508 },
    pixels: { width: 4800, height: 6000 },
    priceCents: 4900,
  },
};
