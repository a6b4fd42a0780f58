import type { BatchQuote } from "@/lib/domain/replies/cart";
import { type Cents, percentOf, spread, toDollars } from "./money";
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

/**
 * Both modes count towards one discount. Prints never do. A line with a credit counts too, but has
 * that credit in place of its share.
 */
export function priceBatch(
  prices: PriceList,
  modes: readonly Mode[],
  credits: readonly Cents[] = [],
): BatchPrice {
  const listed = modes.map((mode) => prices.restorations[mode]);
  const percent = batchDiscountPercent(prices, modes.length);
  const discounted = listed.map((price, index) => (credits[index] ? 0 : price));
  const discount = percentOf(sum(discounted), percent);
  return { percent, subtotal: sum(listed), discount, lineDiscounts: spread(discount, discounted) };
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
