import type { BatchQuote } from "@/lib/domain/replies/cart";
import { type Cents, percentOf, spread, toDollars } from "./money";
import { sum } from "./numbers";
import type { Mode } from "./restorations";

export interface ModePlan {
  id: Mode;
  name: string;
  priceCents: Cents;
  description: string;
  features: string[];
  processingTime: string;
}

export const MODE_PLANS: Record<Mode, ModePlan> = {
  ai: {
    id: "ai",
    name: "AI Restoration",
    priceCents: 1999,
    description: "Our AI repairs tears, scratches and fading, and leaves the person alone.",
    features: ["Three versions to choose from", "Faces are never redrawn", "Free preview first"],
    processingTime: "Under 2 minutes",
  },
  human: {
    id: "human",
    name: "Human Restoration",
    priceCents: 3499,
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

/** Largest first, so that the first match is the best one. */
export const BATCH_DISCOUNTS = [
  { fromCount: 5, percent: 25 },
  { fromCount: 3, percent: 15 },
  { fromCount: 2, percent: 10 },
] as const;

export function batchDiscountPercent(count: number): number {
  return BATCH_DISCOUNTS.find((tier) => count >= tier.fromCount)?.percent ?? 0;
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
export function priceBatch(modes: readonly Mode[], credits: readonly Cents[] = []): BatchPrice {
  const prices = modes.map((mode) => MODE_PLANS[mode].priceCents);
  const percent = batchDiscountPercent(modes.length);
  const discounted = prices.map((price, index) => (credits[index] ? 0 : price));
  const discount = percentOf(sum(discounted), percent);
  return { percent, subtotal: sum(prices), discount, lineDiscounts: spread(discount, discounted) };
}

export function quoteBatch(mode: Mode, count: number): BatchQuote {
  const { percent, subtotal, discount } = priceBatch(Array<Mode>(count).fill(mode));
  return {
    discount: percent,
    discountAmount: toDollars(discount),
    totalPrice: toDollars(subtotal),
    finalPrice: toDollars(subtotal - discount),
  };
}
