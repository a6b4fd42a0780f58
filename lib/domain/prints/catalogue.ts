import type { Size } from "../size";

export const MAX_COPIES = 10;

/** Smallest first. */
export const PAPER_SKUS = [
  "GLOBAL-PHO-4X6",
  "GLOBAL-PHO-5X7-PRO",
  "GLOBAL-PHO-8X10",
  "GLOBAL-BLP-11X14",
  "GLOBAL-PHO-16X20",
] as const;

export const PRINT_SKUS = [
  ...PAPER_SKUS,
  "GLOBAL-CFP-8X10",
  "GLOBAL-CFP-11X14",
  "GLOBAL-CFP-16X20",
  "GLOBAL-CAN-8X10",
  "GLOBAL-CAN-12X16",
  "GLOBAL-CAN-16X20",
] as const;
export type PrintSku = (typeof PRINT_SKUS)[number];

export const PRINT_KIND_NAMES = { paper: "Prints", framed: "Framed", canvas: "Canvas" };
export type PrintKind = keyof typeof PRINT_KIND_NAMES;

/** As the lab spells them. */
export const FRAME_COLOURS = ["black", "white", "natural", "brown"] as const;
export type FrameColour = (typeof FRAME_COLOURS)[number];

export const FRAME_NAMES: Record<FrameColour, string> = {
  black: "Black",
  white: "White",
  natural: "Natural",
  brown: "Brown",
};

/** Every size is stated upright: the short side first. */
export interface PrintProduct {
  name: string;
  kind: PrintKind;
  material: "photo" | "poster" | "fine-art" | "canvas";
  inches: Size;
  millimetres: Size;
  /** What the lab wants at about 300 dpi, which for some sizes includes a little bleed. */
  pixels: Size;
}

function forTheWall(kind: "framed" | "canvas", width: number, height: number): PrintProduct {
  const scaled = (factor: number): Size => ({
    width: Math.round(width * factor),
    height: Math.round(height * factor),
  });
  return {
    name: `${width} × ${height} in ${kind === "framed" ? "framed print" : "canvas"}`,
    kind,
    material: kind === "framed" ? "fine-art" : "canvas",
    inches: { width, height },
    millimetres: scaled(25.4),
    pixels: scaled(300),
  };
}

export const PRINT_PRODUCTS: Record<PrintSku, PrintProduct> = {
  "GLOBAL-PHO-4X6": {
    name: "4 × 6 in photo print",
    kind: "paper",
    material: "photo",
    inches: { width: 4, height: 6 },
    millimetres: { width: 102, height: 152 },
    pixels: { width: 1200, height: 1800 },
  },
  "GLOBAL-PHO-5X7-PRO": {
    name: "5 × 7 in professional print",
    kind: "paper",
    material: "photo",
    inches: { width: 5, height: 7 },
    millimetres: { width: 127, height: 178 },
    pixels: { width: 1535, height: 2125 },
  },
  "GLOBAL-PHO-8X10": {
    name: "8 × 10 in photo print",
    kind: "paper",
    material: "photo",
    inches: { width: 8, height: 10 },
    millimetres: { width: 203, height: 254 },
    pixels: { width: 2400, height: 3000 },
  },
  "GLOBAL-BLP-11X14": {
    name: "11 × 14 in poster",
    kind: "paper",
    material: "poster",
    inches: { width: 11, height: 14 },
    millimetres: { width: 279, height: 356 },
    pixels: { width: 3307, height: 4200 },
  },
  "GLOBAL-PHO-16X20": {
    name: "16 × 20 in photo print",
    kind: "paper",
    material: "photo",
    inches: { width: 16, height: 20 },
    millimetres: { width: 406, height: 508 },
    pixels: { width: 4800, height: 6000 },
  },
  "GLOBAL-CFP-8X10": forTheWall("framed", 8, 10),
  "GLOBAL-CFP-11X14": forTheWall("framed", 11, 14),
  "GLOBAL-CFP-16X20": forTheWall("framed", 16, 20),
  "GLOBAL-CAN-8X10": forTheWall("canvas", 8, 10),
  "GLOBAL-CAN-12X16": forTheWall("canvas", 12, 16),
  "GLOBAL-CAN-16X20": forTheWall("canvas", 16, 20),
};

/** Null for a product without a frame. */
export function frameColourOf(sku: PrintSku, chosen?: FrameColour | null): FrameColour | null {
  return PRINT_PRODUCTS[sku].kind === "framed" ? (chosen ?? FRAME_COLOURS[0]) : null;
}

export function describePrint(sku: PrintSku, frame?: FrameColour | null): string {
  const { name } = PRINT_PRODUCTS[sku];
  return frame ? `${name}, ${frame} frame` : name;
}
