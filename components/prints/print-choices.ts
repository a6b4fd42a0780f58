import { resultUrl } from "@/lib/client/api/picture-urls";
import type { Cents } from "@/lib/domain/money/money";
import { postageOf, type PriceList } from "@/lib/domain/money/price-list";
import { automaticFraming, type PictureWithHeads } from "@/lib/domain/prints/automatic-framing";
import { detailOfOption, sizeOfOption } from "@/lib/domain/prints/best-option";
import {
  type FrameColour,
  frameColourOf,
  PRINT_PRODUCTS,
  type PrintSku,
} from "@/lib/domain/prints/catalogue";
import type { Framing } from "@/lib/domain/prints/layout";
import type { ParcelChoices, PlannedParcel } from "@/lib/domain/prints/plan-parcel";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { ResultOption } from "@/lib/domain/results/options";
import type { Size } from "@/lib/domain/size";

/** How one product will look. */
export interface PrintLook extends Framing {
  sku: PrintSku;
  frame: FrameColour | null;
}

export interface PrintLine extends PrintLook {
  copies: number;
}

export function plainLook(sku: PrintSku, picture: PictureWithHeads): PrintLook {
  return { sku, ...automaticFraming(picture, PRINT_PRODUCTS[sku]), frame: frameColourOf(sku) };
}

/** All that the order form needs of a photo, which need not be the customer's own. */
export type PrintablePhoto = Pick<
  Restoration,
  "id" | "version" | "isPaid" | "width" | "height" | "resultSizes" | "heads"
> & {
  /** A relative's photo is paid for, and has none. */
  price?: number;
};

/** The picture that is being printed. */
export interface PrintSubject {
  src: string;
  /** For a large mock-up. A relative may load only the thumbnail. */
  largeSrc?: string;
  size: PictureWithHeads;
  /** The pixels that carry detail, which is fewer than `size` in a much enlarged photo. */
  detail: Size;
  /** Its detail is a generated picture's, which no other version and no better scan can add to. */
  isGenerated: boolean;
}

export function subjectOf(photo: PrintablePhoto, option: ResultOption): PrintSubject {
  const rebuild = photo.resultSizes[option]?.rebuild;
  return {
    src: resultUrl(photo, option, { size: "thumb" }),
    largeSrc: photo.price === undefined ? undefined : resultUrl(photo, option, { size: "web" }),
    size: { ...sizeOfOption(photo, option), heads: rebuild ? rebuild.heads : photo.heads },
    detail: detailOfOption(photo, option),
    isGenerated: rebuild !== undefined,
  };
}

export interface ParcelProps {
  parcel: PlannedParcel;
  onChange(choices: ParcelChoices): void;
}

/** A parcel pays its postage once. */
export function addedPostage(
  prices: PriceList,
  { recipient, delivery, startedDeliveries }: PlannedParcel,
): Cents {
  return startedDeliveries.includes(delivery)
    ? 0
    : postageOf(prices, recipient.countryCode, delivery);
}

export function priceOfLine(prices: PriceList, { sku, copies }: PrintLine): Cents {
  return (prices.prints[sku] ?? 0) * copies;
}
