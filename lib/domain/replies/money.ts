import { z } from "zod";
import { ESTIMATED_AMOUNTS, type EstimatedAmount } from "@/lib/domain/money/costs";
import { COUPON_STATES } from "@/lib/domain/money/coupons";
import { PRINT_SKUS } from "@/lib/domain/prints/catalogue";
import { FASTER_DELIVERIES } from "@/lib/domain/prints/delivery";
import { COUNTRY_CODES } from "@/lib/domain/prints/recipient";
import { MODES } from "@/lib/domain/photos/photos";
import { SOURCES } from "@/lib/domain/marketing/tracking";
import { pageReply } from "./admin-records";
import { dollars, moment, text } from "./fields";
import { userReply } from "./users";

export const priceListReply = z.object({
  restorations: z.record(z.enum(MODES), dollars),
  batchDiscounts: z.array(z.object({ fromCount: z.int(), percent: z.int() })),
  prints: z.record(z.enum(PRINT_SKUS), dollars.nullable()),
  deliveries: z.record(z.enum(FASTER_DELIVERIES), dollars.nullable()),
  surcharges: z.partialRecord(z.enum(COUNTRY_CODES), dollars),
});

export const editablePricesReply = z.object({
  revision: z.int(),
  prices: priceListReply,
  defaults: priceListReply,
});
export type EditablePrices = z.infer<typeof editablePricesReply>;

export const couponReply = z.object({
  id: z.guid(),
  code: z.string(),
  description: z.string(),
  percent: z.int().nullable(),
  amount: dollars.nullable(),
  coversPrints: z.boolean(),
  firstDay: z.iso.date().nullable(),
  lastDay: z.iso.date().nullable(),
  maxUses: z.int().nullable(),
  maxUsesPerCustomer: z.int().nullable(),
  source: z.enum(SOURCES).nullable(),
  campaign: text,
  isActive: z.boolean(),
  state: z.enum(COUPON_STATES),
  link: z.string(),
  /** Paid orders, and checkouts that hold a use while they are open. */
  uses: z.int(),
  held: z.int(),
  given: dollars,
});
export type Coupon = z.infer<typeof couponReply>;

export const couponListReply = pageReply.extend({ coupons: z.array(couponReply) });
export type CouponList = z.infer<typeof couponListReply>;

const artistMonth = z.object({
  artist: userReply.pick({ id: true, firstName: true, lastName: true, email: true }),
  /** Per job, from now on. */
  rate: dollars.nullable(),
  jobCount: z.int(),
  unboughtCount: z.int(),

  earned: dollars,
  owed: dollars,
  owedInOtherMonths: z.array(z.object({ month: z.string(), owed: dollars })),
  /** What the unpaid jobs of all months earned, which can still be corrected. */
  unpaidRates: z.array(z.object({ rate: dollars, jobCount: z.int() })),
});
export type ArtistMonth = z.infer<typeof artistMonth>;

export const artistsPayReply = z.object({ month: z.string(), artists: z.array(artistMonth) });

export const statementReply = artistMonth.extend({
  month: z.string(),
  jobs: z.array(
    z.object({
      id: z.guid(),
      deliveredAt: moment,
      outcome: z.enum(["bought", "unbought", "withdrawn", "deleted"]),
      pay: dollars.nullable(),
      paidAt: moment.nullable(),
    }),
  ),
});
export type Statement = z.infer<typeof statementReply>;

/** `reported` is the vendor's own figure. */
const vendorCost = z.object({ reported: dollars, estimated: dollars });

const profitFigures = z.object({
  orderCount: z.int(),
  /** After refunds and lost disputes, without tax. */
  sales: dollars,
  cardFees: vendorCost,
  lab: vendorCost,
  artists: dollars,
  hostedCalls: dollars,
  adSpend: dollars,
  profit: dollars,
});
export type ProfitFigures = z.infer<typeof profitFigures>;

export const costEstimatesReply = z.object({
  cardPercent: z.number(),
  amounts: z.record(z.enum(Object.keys(ESTIMATED_AMOUNTS) as EstimatedAmount[]), dollars),
  prints: z.record(z.enum(PRINT_SKUS), dollars),
});

export const profitReply = z.object({
  total: profitFigures,
  /** The largest hundred. The source is null for deleted accounts. */
  campaigns: z.array(profitFigures.extend({ source: z.enum(SOURCES).nullable(), campaign: text })),
  adSpend: z.array(
    z.object({ month: z.string(), source: z.enum(SOURCES), campaign: z.string(), amount: dollars }),
  ),
  estimates: costEstimatesReply,
});
export type ProfitReport = z.infer<typeof profitReply>;
