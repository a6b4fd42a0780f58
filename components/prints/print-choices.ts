import type { Cents } from "@/lib/domain/money";
import { PRINT_PRODUCTS, PRINT_SKUS, type PrintSku } from "@/lib/domain/prints/catalogue";
import type { Framing } from "@/lib/domain/prints/layout";
import type { Size } from "@/lib/domain/size";

export interface PrintLine extends Framing {
  sku: PrintSku;
  copies: number;
}

export const NO_PRINTS: PrintLine[] = PRINT_SKUS.map((sku) => ({
  sku,
  copies: 0,
  fit: "crop",
  cropPosition: 0.5,
}));

/** The picture that is being printed. */
export interface PrintSubject {
  src: string;
  size: Size;
  /** The pixels that carry detail, which is fewer than `size` in a much enlarged photo. */
  detail: Size;
}

export function priceOfLine({ sku, copies }: PrintLine): Cents {
  return PRINT_PRODUCTS[sku].priceCents * copies;
}
