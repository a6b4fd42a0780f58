import { z } from "zod";
import { monthOf } from "@/lib/domain/admin/months";
import { MAX_CART_LINES } from "@/lib/domain/orders/cart";
import { ESTIMATED_AMOUNTS, type EstimatedAmount } from "@/lib/domain/money/costs";
import { COUPON_CODE } from "@/lib/domain/money/coupons";
import { formatDollars, toCents, toDollars } from "@/lib/domain/money/money";
import { PAGE_SIZES } from "@/lib/domain/shop/page-sizes";
import type { BatchDiscount } from "@/lib/domain/money/price-list";
import { MODE_PLANS } from "@/lib/domain/money/pricing";
import { PRINT_PRODUCTS, PRINT_SKUS } from "@/lib/domain/prints/catalogue";
import { DELIVERY_NAMES, FASTER_DELIVERIES } from "@/lib/domain/prints/delivery";
import { COUNTRY_CODES, COUNTRY_NAMES } from "@/lib/domain/prints/recipient";
import { MODES } from "@/lib/domain/photos/photos";
import { SOURCES } from "@/lib/domain/marketing/tracking";
import {
  idField,
  oneOf,
  optionalLine,
  requiredLine,
  trueOrFalse,
  wholeNumber,
  wholeNumberParameter,
} from "./fields";

export function dollarsField(label: string, min: number, max: number): z.ZodNumber {
  const message = `${label} must be from ${formatDollars(min)} to ${formatDollars(max)}, in whole cents`;
  return z
    .number(message)
    .min(min, message)
    .max(max, message)
    .refine((dollars) => toDollars(toCents(dollars)) === dollars, message);
}

function tableOf<Key extends string, Field extends z.ZodType>(
  label: string,
  keys: readonly Key[],
  fieldOf: (key: Key) => Field,
): z.ZodObject<Record<Key, Field>> {
  const shape = Object.fromEntries(keys.map((key) => [key, fieldOf(key)])) as Record<Key, Field>;
  return z.object(shape, `${label} is required`);
}

function isRising(tiers: BatchDiscount[]): boolean {
  return tiers
    .slice(1)
    .every(
      (tier, index) =>
        tier.fromCount > tiers[index].fromCount && tier.percent > tiers[index].percent,
    );
}

export const MAX_BATCH_DISCOUNTS = 6;

const batchDiscountsField = z
  .array(
    z.object({
      fromCount: wholeNumber("A discount's number of photos", 2, MAX_CART_LINES),
      percent: wholeNumber("A discount's percentage", 1, 90),
    }),
    "batchDiscounts must be a list",
  )
  .max(MAX_BATCH_DISCOUNTS, `There can be at most ${MAX_BATCH_DISCOUNTS} batch discounts`)
  .overwrite((tiers) => tiers.toSorted((a, b) => a.fromCount - b.fromCount))
  .refine(
    isRising,
    "Each batch discount needs more photos and a higher percentage than the one before",
  );

/** In dollars. */
export const priceListSchema = z.object({
  restorations: tableOf("restorations", MODES, (mode) =>
    dollarsField(`The price of ${MODE_PLANS[mode].name}`, 0.1, 1000),
  ),
  batchDiscounts: batchDiscountsField,
  prints: tableOf("prints", PRINT_SKUS, (sku) =>
    dollarsField(`The price of the ${PRINT_PRODUCTS[sku].name}`, 1, 1000).nullable(),
  ),
  deliveries: tableOf("deliveries", FASTER_DELIVERIES, (speed) =>
    dollarsField(`${DELIVERY_NAMES[speed]} shipping`, 0, 500).nullable(),
  ),
  surcharges: tableOf("surcharges", COUNTRY_CODES, (code) =>
    dollarsField(`The surcharge to ${COUNTRY_NAMES[code]}`, 0, 500).optional(),
  ),
});

/** `revision` is that of the list that was edited, so that a second window overwrites nothing. */
export const priceChangeSchema = z.object({
  revision: wholeNumber("revision", 0, 1e9),
  prices: priceListSchema,
});

const CARD_PERCENT = "The card fee must be from 0 to 20 percent";

export const costEstimatesSchema = z.object({
  cardPercent: z.number(CARD_PERCENT).min(0, CARD_PERCENT).max(20, CARD_PERCENT),
  amounts: tableOf("amounts", Object.keys(ESTIMATED_AMOUNTS) as EstimatedAmount[], (name) =>
    dollarsField(ESTIMATED_AMOUNTS[name], 0, 1000),
  ),
  prints: tableOf("prints", PRINT_SKUS, (sku) =>
    dollarsField(`The cost of the ${PRINT_PRODUCTS[sku].name}`, 0, 1000),
  ),
});

const orNone = <Field extends z.ZodType>(field: Field): z.ZodDefault<z.ZodNullable<Field>> =>
  field.nullable().default(null);
const dayField = (label: string): z.ZodString | z.ZodISODate =>
  z.iso
    .date(`${label} must be a date such as 2027-03-05`)
    .refine((day) => day >= "2000", `${label} is too long ago`);

export const couponSchema = z
  .object({
    code: requiredLine("Code", 30)
      .toUpperCase()
      .regex(COUPON_CODE, "The code must be 3 to 30 letters, digits or hyphens"),
    percent: orNone(wholeNumber("The percentage", 1, 100)),
    amount: orNone(dollarsField("The amount", 0.01, 10_000)),
    coversPrints: trueOrFalse("coversPrints").default(false),
    firstDay: orNone(dayField("The first day")),
    lastDay: orNone(dayField("The last day")),
    maxUses: orNone(wholeNumber("The total limit", 1, 1_000_000)),
    maxUsesPerCustomer: wholeNumber("The limit per customer", 1, 1000).nullable().default(1),
    source: orNone(oneOf("source", SOURCES)),
    campaign: optionalLine("Campaign").transform((name) => name.toLowerCase() || null),
    isActive: trueOrFalse("isActive").default(true),
  })
  .refine(
    ({ percent, amount }) => (percent === null) !== (amount === null),
    "A coupon needs either a percentage or an amount",
  )
  .refine(
    ({ firstDay, lastDay }) => !firstDay || !lastDay || firstDay <= lastDay,
    "The last day must not be before the first",
  );
export type CouponFields = z.output<typeof couponSchema>;

export const couponsQuerySchema = z.object({
  page: wholeNumberParameter("page", 1, 1_000_000).default(1),
  limit: wholeNumberParameter("limit", 1, 100).default(PAGE_SIZES[0]),
  search: optionalLine("search"),
});
export type CouponsQuery = z.output<typeof couponsQuerySchema>;

const MONTH_SHAPE = "month must look like 2027-03";
const monthField = z.string(MONTH_SHAPE).regex(/^2\d{3}-(0[1-9]|1[0-2])$/, MONTH_SHAPE);

export const monthQuerySchema = z.object({ month: monthField.default(() => monthOf(new Date())) });

/** Only an admin may name another artist. */
export const statementQuerySchema = monthQuerySchema.extend({
  artistId: idField("artistId").toLowerCase().optional(),
});
export type StatementQuery = z.output<typeof statementQuerySchema>;

/** Unpaid jobs that earned one of the `correctedRates` earn the new rate instead. */
export const artistRateSchema = z.object({
  rate: dollarsField("The rate", 0, 1000),
  correctedRates: z
    .array(dollarsField("A corrected rate", 0, 1000), "correctedRates must be a list")
    .max(100, "At most 100 rates can be corrected at once")
    .default([]),
});
export type ArtistRate = z.output<typeof artistRateSchema>;

export const artistPaymentSchema = z.object({
  month: monthField,
  expectedAmount: z.number("expectedAmount must be a number of dollars"),
});

/** `month` is the last of the `months`. */
export const profitQuerySchema = monthQuerySchema.extend({
  months: wholeNumberParameter("months", 1, 12).default(1),
});
export type ProfitQuery = z.output<typeof profitQuerySchema>;

const adSpendKey = z.object({
  month: monthField,
  source: oneOf("source", SOURCES),
  campaign: optionalLine("Campaign", 500).transform((name) => name.toLowerCase()),
});
export type AdSpendKey = z.output<typeof adSpendKey>;

export const adSpendSchema = adSpendKey.extend({
  amount: dollarsField("The amount", 0, 1_000_000),
  /** The entry that is being edited. */
  replaces: adSpendKey.optional(),
});
export type AdSpend = z.output<typeof adSpendSchema>;
