import { type Cents, formatCents } from "./money";

export const COUPON_CODE = /^[A-Z0-9][A-Z0-9-]{2,29}$/;

/** The query parameter of a link that carries a coupon. */
export const COUPON_PARAMETER = "coupon";

/** Has either a percentage or an amount. */
export interface CouponValue {
  percent: number | null;
  amountCents: Cents | null;
  coversPrints: boolean;
}

export function describeCoupon({ percent, amountCents, coversPrints }: CouponValue): string {
  const value = percent === null ? formatCents(amountCents ?? 0) : `${percent}%`;
  return `${value} off ${coversPrints ? "restorations and prints" : "restorations"}`;
}

export const COUPON_STATES = ["live", "off", "early", "ended", "used_up"] as const;
export type CouponState = (typeof COUPON_STATES)[number];

interface CouponLimits {
  isActive: boolean;
  /** Days in UTC, as `2026-03-05`. Both belong to the offer. */
  firstDay: string | null;
  lastDay: string | null;
  maxUses: number | null;
}

export function stateOfCoupon(coupon: CouponLimits, uses: number, now: Date): CouponState {
  const today = now.toISOString().slice(0, 10);
  if (!coupon.isActive) return "off";
  if (coupon.firstDay && today < coupon.firstDay) return "early";
  if (coupon.lastDay && today > coupon.lastDay) return "ended";
  return coupon.maxUses !== null && uses >= coupon.maxUses ? "used_up" : "live";
}

export function couponPath(code: string, source: string | null, campaign: string | null): string {
  const query = new URLSearchParams({ [COUPON_PARAMETER]: code });
  if (source) query.set("utm_source", source);
  if (campaign) query.set("utm_campaign", campaign);
  return `/?${query}`;
}
