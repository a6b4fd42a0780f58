import { PRINT_PRODUCTS, type PrintSku } from "@/lib/domain/prints/catalogue";
import type { Delivery } from "@/lib/domain/prints/delivery";
import { type Cents, convertAmounts } from "./money";
import { sum } from "@/lib/domain/numbers";

/** What the profit report assumes where a vendor has not given its own figure. */
export interface CostEstimates {
  cardPercent: number;
  /** Cents, and in JSON dollars. */
  amounts: Record<EstimatedAmount, number>;
  prints: Record<PrintSku, number>;
}

export const ESTIMATED_AMOUNTS = {
  cardFixed: "Card fee per payment",
  hostedCall: "One generative request",
  paperPostage: "Budget postage, paper prints",
  wallPostage: "Budget postage, a frame or canvas",
  standard: "Extra for Standard shipping",
  express: "Extra for Express shipping",
  giftCard: "A gift card in the parcel",
};
export type EstimatedAmount = keyof typeof ESTIMATED_AMOUNTS;

export const DEFAULT_ESTIMATES: CostEstimates = {
  cardPercent: 2.9,
  amounts: {
    cardFixed: 30,
    hostedCall: 5,
    paperPostage: 670,
    wallPostage: 2400,
    standard: 500,
    express: 2500,
    giftCard: 250,
  },
  prints: {
    "GLOBAL-PHO-4X6": 25,
    "GLOBAL-PHO-5X7-PRO": 100,
    "GLOBAL-PHO-8X10": 200,
    "GLOBAL-BLP-11X14": 600,
    "GLOBAL-PHO-16X20": 1200,
    "GLOBAL-CFP-8X10": 3500,
    "GLOBAL-CFP-11X14": 4000,
    "GLOBAL-CFP-16X20": 5000,
    "GLOBAL-CAN-8X10": 1800,
    "GLOBAL-CAN-12X16": 2500,
    "GLOBAL-CAN-16X20": 3200,
  },
};

export function convertEstimates(
  estimates: CostEstimates,
  convert: (amount: number) => number,
): CostEstimates {
  return {
    cardPercent: estimates.cardPercent,
    amounts: convertAmounts(estimates.amounts, convert),
    prints: convertAmounts(estimates.prints, convert),
  };
}

export interface ParcelContents {
  items: { sku: PrintSku; copies: number }[];
  delivery: Delivery;
  hasCard: boolean;
}

export function estimateLabCost(
  { amounts, prints }: CostEstimates,
  { items, delivery, hasCard }: ParcelContents,
): Cents {
  const isPaperOnly = items.every(({ sku }) => PRINT_PRODUCTS[sku].kind === "paper");
  return sum([
    ...items.map(({ sku, copies }) => prints[sku] * copies),
    isPaperOnly ? amounts.paperPostage : amounts.wallPostage,
    delivery === "budget" ? 0 : amounts[delivery],
    hasCard ? amounts.giftCard : 0,
  ]);
}
