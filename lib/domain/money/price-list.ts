import {
  PRINT_PRODUCTS,
  PRINT_SKUS,
  type PrintKind,
  type PrintSku,
} from "@/lib/domain/prints/catalogue";
import {
  DELIVERIES,
  type Delivery,
  DELIVERY_NAMES,
  FASTER_DELIVERIES,
  type FasterDelivery,
} from "@/lib/domain/prints/delivery";
import { COUNTRY_CODES, COUNTRY_NAMES, type CountryCode } from "@/lib/domain/prints/recipient";
import { type Cents, convertAmounts, formatCents } from "./money";
import type { Mode } from "@/lib/domain/photos/photos";

export interface BatchDiscount {
  fromCount: number;
  percent: number;
}

/** All that the owner can reprice. Amounts are cents, and in JSON dollars. Null means not on sale. */
export interface PriceList {
  restorations: Record<Mode, number>;
  /** Smallest first. */
  batchDiscounts: BatchDiscount[];
  prints: Record<PrintSku, number | null>;
  /** Added per parcel. Budget postage is part of a print's price. */
  deliveries: Record<FasterDelivery, number | null>;
  /** Added per parcel, whatever its speed. */
  surcharges: Partial<Record<CountryCode, number>>;
}

export const DEFAULT_PRICES: PriceList = {
  restorations: { ai: 1999, human: 3499 },
  batchDiscounts: [
    { fromCount: 2, percent: 10 },
    { fromCount: 3, percent: 15 },
    { fromCount: 5, percent: 25 },
  ],
  prints: {
    "GLOBAL-PHO-4X6": 1000,
    "GLOBAL-PHO-5X7-PRO": 1500,
    "GLOBAL-PHO-8X10": 2400,
    "GLOBAL-BLP-11X14": 3400,
    "GLOBAL-PHO-16X20": 4900,
    "GLOBAL-CFP-8X10": 7900,
    "GLOBAL-CFP-11X14": 9500,
    "GLOBAL-CFP-16X20": 11900,
    "GLOBAL-CAN-8X10": 5900,
    "GLOBAL-CAN-12X16": 7900,
    "GLOBAL-CAN-16X20": 9900,
  },
  deliveries: { standard: 800, express: 2900 },
  surcharges: {},
};

/** Between cents and dollars. */
export function convertPrices(prices: PriceList, convert: (amount: number) => number): PriceList {
  return {
    restorations: convertAmounts(prices.restorations, convert),
    batchDiscounts: prices.batchDiscounts,
    prints: convertAmounts(prices.prints, convert),
    deliveries: convertAmounts(prices.deliveries, convert),
    surcharges: convertAmounts(prices.surcharges, convert),
  };
}

export function printsOnSale(
  prices: PriceList,
  kind?: PrintKind,
): { sku: PrintSku; priceCents: Cents }[] {
  return PRINT_SKUS.flatMap((sku) => {
    const priceCents = prices.prints[sku];
    const isOfKind = !kind || PRINT_PRODUCTS[sku].kind === kind;
    return priceCents !== null && isOfKind ? { sku, priceCents } : [];
  });
}

export function cheapestPrint(prices: PriceList, kind?: PrintKind): Cents | null {
  const offered = printsOnSale(prices, kind).map(({ priceCents }) => priceCents);
  return offered.length > 0 ? Math.min(...offered) : null;
}

export function deliveriesOnSale(prices: PriceList): Delivery[] {
  return DELIVERIES.filter(
    (delivery) => delivery === "budget" || prices.deliveries[delivery] !== null,
  );
}

/** What one parcel adds to the price of its prints. */
export function postageOf(prices: PriceList, country: CountryCode, delivery: Delivery): Cents {
  const forSpeed = delivery === "budget" ? 0 : (prices.deliveries[delivery] ?? 0);
  return forSpeed + (prices.surcharges[country] ?? 0);
}

/** "10% from 2 photos, 15% from 3 photos", or empty if there are none. */
export function describeDiscounts({ batchDiscounts }: PriceList): string {
  return batchDiscounts
    .map(({ fromCount, percent }) => `${percent}% from ${fromCount} photos`)
    .join(", ");
}

function spellOut(prices: PriceList): [label: string, value: string][] {
  const spell = (cents: Cents | null): string =>
    cents === null ? "not on sale" : formatCents(cents);
  const row = (label: string, cents: Cents | null): [string, string] => [label, spell(cents)];
  return [
    row("AI restoration", prices.restorations.ai),
    row("Human restoration", prices.restorations.human),
    ["Batch discounts", describeDiscounts(prices) || "none"],
    ...PRINT_SKUS.map((sku) => row(PRINT_PRODUCTS[sku].name, prices.prints[sku])),
    ...FASTER_DELIVERIES.map((speed) =>
      row(`${DELIVERY_NAMES[speed]} shipping`, prices.deliveries[speed]),
    ),
    ...COUNTRY_CODES.map((code) =>
      row(`Surcharge to ${COUNTRY_NAMES[code]}`, prices.surcharges[code] ?? 0),
    ),
  ];
}

/** For the audit log: "AI restoration: $19.99 to $14.99". */
export function describePriceChanges(before: PriceList, after: PriceList): string[] {
  const earlier = new Map(spellOut(before));
  return spellOut(after)
    .filter(([label, value]) => earlier.get(label) !== value)
    .map(([label, value]) => `${label}: ${earlier.get(label)} to ${value}`);
}
