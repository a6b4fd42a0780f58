import type { FrameColour, PrintSku } from "@/lib/domain/prints/catalogue";
import type { Recipient } from "@/lib/domain/prints/recipient";
import type { Framing } from "@/lib/domain/prints/layout";
import type { ResultOption } from "@/lib/domain/results/options";
import type { Size } from "@/lib/domain/size";

export const ORDER_STATUSES = [
  "pending",
  // The customer has finished, but the bank has not yet confirmed the money.
  "awaiting_payment",
  "expired",
  "failed",
  "paid",
  "partially_refunded",
  "refunded",
  "disputed",
  "dispute_lost",
] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export const ORDER_STATUS_LABELS: Record<OrderStatus, string> = {
  pending: "Not paid yet",
  awaiting_payment: "Waiting for your bank",
  expired: "Expired",
  failed: "Payment failed",
  paid: "Paid",
  partially_refunded: "Partly refunded",
  refunded: "Refunded",
  disputed: "Disputed",
  dispute_lost: "Charged back",
};

/** Payments that the owner takes herself, and records. */
export const OFFLINE_METHODS = ["cash", "cheque"] as const;
export type OfflineMethod = (typeof OFFLINE_METHODS)[number];

export const OFFLINE_PAYMENT_LABELS: Record<OfflineMethod, string> = {
  cash: "Paid in cash",
  cheque: "Paid by cheque",
};

/** An `inquiry` is open too, but the payment can still be refunded. */
export const DISPUTE_STATES = ["inquiry", "open", "won", "lost"] as const;
export type DisputeState = (typeof DISPUTE_STATES)[number];

export const REFUND_STATUSES = ["requested", "pending", "succeeded", "failed"] as const;
export type RefundStatus = (typeof REFUND_STATUSES)[number];

/** The status of an order that was paid, from what has happened to its money since. */
export function statusAfterPayment(money: {
  chargedCents: number;
  refundedCents: number;
  dispute: DisputeState | null;
}): OrderStatus {
  if (money.dispute === "lost") return "dispute_lost";
  if (money.dispute === "open") return "disputed";
  if (money.refundedCents >= money.chargedCents) return "refunded";
  if (money.dispute === "inquiry") return "disputed";
  return money.refundedCents > 0 ? "partially_refunded" : "paid";
}

export const LINE_KINDS = ["restoration", "print", "shipping"] as const;
export type LineKind = (typeof LINE_KINDS)[number];

export interface PrintChoice extends Framing {
  sku: PrintSku;
  option: ResultOption;
  /** Pins the picture as it was when it was ordered. */
  version: number;
  /** That picture's pixels. Null if the photo was deleted before the shop noted them. */
  size: Size | null;
  frame: FrameColour | null;
}

/** Short enough to read out on the phone. */
export function orderNumber(orderId: string): string {
  return orderId.slice(0, 8).toUpperCase();
}

/** What a customer wants changed in a paid parcel. It takes effect once the lab has let go of it. */
export interface ParcelChange {
  recipient: Recipient;
  lineId: string;
  framing: Framing;
}
