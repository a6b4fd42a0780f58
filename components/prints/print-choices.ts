import type { Cents } from "@/lib/domain/money";
import type { PriceList } from "@/lib/domain/price-list";
import {
  type FrameColour,
  frameColourOf,
  PRINT_SKUS,
  type PrintSku,
} from "@/lib/domain/prints/catalogue";
import type { Delivery } from "@/lib/domain/prints/delivery";
import type { Gift } from "@/lib/domain/prints/gift";
import type { Framing } from "@/lib/domain/prints/layout";
import type { Recipient } from "@/lib/domain/prints/recipient";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Size } from "@/lib/domain/size";

/** How one product will look. */
export interface PrintLook extends Framing {
  sku: PrintSku;
  frame: FrameColour | null;
}

export interface PrintLine extends PrintLook {
  copies: number;
}

export function plainLook(sku: PrintSku): PrintLook {
  return { sku, fit: "crop", cropPosition: 0.5, frame: frameColourOf(sku) };
}

export const NO_PRINTS: PrintLine[] = PRINT_SKUS.map((sku) => ({ ...plainLook(sku), copies: 0 }));

/** All that the order form needs of a photo, which need not be the customer's own. */
export type PrintablePhoto = Pick<
  Restoration,
  "id" | "version" | "isPaid" | "width" | "height" | "resultSizes"
> & {
  /** A relative's photo is paid for, and has none. */
  price?: number;
};

/** The picture that is being printed. */
export interface PrintSubject {
  src: string;
  size: Size;
  /** The pixels that carry detail, which is fewer than `size` in a much enlarged photo. */
  detail: Size;
}

export interface ParcelChoices {
  delivery: Delivery;
  gift: Gift;
}

export const PLAIN_PARCEL: ParcelChoices = {
  delivery: "budget",
  gift: { message: "", isAlsoMailed: false },
};

export interface ChosenParcel extends ParcelChoices {
  recipient: Recipient;
}

export function priceOfLine(prices: PriceList, { sku, copies }: PrintLine): Cents {
  return (prices.prints[sku] ?? 0) * copies;
}
