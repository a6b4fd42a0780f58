import type { BatchQuote } from "@/lib/domain/replies/cart";
import type { Restoration } from "@/lib/domain/replies/photos";
import { type Cents, percentOf, spread, toCents, toDollars } from "./money";
import { sum } from "@/lib/domain/numbers";
import type { PriceList } from "./price-list";
import type { Mode } from "@/lib/domain/photos/photos";

export interface ModePlan {
  id: Mode;
  name: string;
  description: string;
  features: string[];
  processingTime: string;
}

export const MODE_PLANS: Record<Mode, ModePlan> = {
  ai: {
    id: "ai",
    name: "AI Restoration",
    description: "Our AI repairs tears, scratches and fading, and leaves the person alone.",
    features: ["Three versions to choose from", "Faces are never redrawn", "Free preview first"],
    processingTime: "Under 2 minutes",
  },
  human: {
    id: "human",
    name: "Human Restoration",
    description:
      "A professional artist mends your photo. Best for missing pieces and heavy damage.",
    features: [
      "Follows your instructions",
      "Rebuilds missing areas",
      "Pay after you see the proof",
    ],
    processingTime: "24-48 hours",
  },
};

export function batchDiscountPercent({ batchDiscounts }: PriceList, count: number): number {
  return batchDiscounts.findLast((tier) => count >= tier.fromCount)?.percent ?? 0;
}

export interface BatchPrice {
  percent: number;
  subtotal: Cents;
  discount: Cents;
  lineDiscounts: Cents[];
}

export interface PricedPhoto {
  mode: Mode;
  /** The price that the owner has set for a client's batch. */
  agreedCents?: Cents | null;
}

export function priceOfPhoto(prices: PriceList, { mode, agreedCents }: PricedPhoto): Cents {
  return agreedCents ?? prices.restorations[mode];
}

/**
 * Both modes count towards one discount. Prints never do. A line with a credit counts too, but has
 * that credit in place of its share. A photo at an agreed price neither counts nor has a share.
 */
export function pricePhotos(
  prices: PriceList,
  photos: readonly PricedPhoto[],
  credits: readonly Cents[] = [],
): BatchPrice {
  const isListed = ({ agreedCents = null }: PricedPhoto): boolean => agreedCents === null;
  const each = photos.map((photo) => priceOfPhoto(prices, photo));
  const percent = batchDiscountPercent(prices, photos.filter(isListed).length);
  const discounted = each.map((price, index) =>
    isListed(photos[index]) && !credits[index] ? price : 0,
  );
  const discount = percentOf(sum(discounted), percent);
  return { percent, subtotal: sum(each), discount, lineDiscounts: spread(discount, discounted) };
}

/** For photos that are not yet uploaded, and so have the list price. */
export function priceBatch(
  prices: PriceList,
  modes: readonly Mode[],
  credits: readonly Cents[] = [],
): BatchPrice {
  return pricePhotos(
    prices,
    modes.map((mode) => ({ mode })),
    credits,
  );
}

/** The same as `pricePhotos`, for photos as the API describes them. */
export function priceRestorations(
  prices: PriceList,
  photos: readonly Pick<Restoration, "mode" | "price" | "isPriceAgreed">[],
): BatchPrice {
  return pricePhotos(
    prices,
    photos.map(({ mode, price, isPriceAgreed }) => ({
      mode,
      agreedCents: isPriceAgreed ? toCents(price) : null,
    })),
  );
}

export function quoteBatch(prices: PriceList, mode: Mode, count: number): BatchQuote {
  const { percent, subtotal, discount } = priceBatch(prices, Array<Mode>(count).fill(mode));
  return {
    discount: percent,
    discountAmount: toDollars(discount),
    totalPrice: toDollars(subtotal),
    finalPrice: toDollars(subtotal - discount),
  };
}
