import type { Totals } from "./cart";
import type { PrintSku } from "./prints/catalogue";
import type { Framing } from "./prints/layout";
import type { PrintOrder } from "./prints/print-orders";
import type { Mode, ResultOption } from "./restorations";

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
}

export interface OrderLine {
  id: string;
  kind: LineKind;
  description: string;
  fileName: string | null;
  /** Null once the photo has been deleted. */
  restorationId: string | null;
  printOrderId: string | null;
  mode: Mode | null;
  quantity: number;
  unitPrice: number;
  discount: number;
  total: number;
  isRefunded: boolean;
}

export interface Buyer {
  name: string;
  email: string;
}

export interface Order extends Totals {
  id: string;
  number: string;
  status: OrderStatus;
  currency: "USD";
  isTest: boolean;
  tax: number;
  refunded: number;
  createdAt: string;
  paidAt: string | null;
  /** Null until it is paid, and once the account is deleted. */
  buyer: Buyer | null;
  /** The business's name, address and email, as far as they are set. */
  seller: string[];
  lines: OrderLine[];
  prints: PrintOrder[];
}

export interface Checkout {
  clientSecret: string;
  sessionId: string;
  order: Order;
}

/** Short enough to read out on the phone. */
export function orderNumber(orderId: string): string {
  return orderId.slice(0, 8).toUpperCase();
}
