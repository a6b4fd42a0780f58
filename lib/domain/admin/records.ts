import type { DisputeState, Order, OrderLine, OrderStatus, RefundStatus } from "../orders";
import type { PrintOrder } from "../prints/print-orders";
import type { Restoration } from "../restorations";
import type { Attribution, TrackingData } from "../tracking";
import type { User } from "../users";
import type { AuditEntry } from "./audit";

export const PAGE_SIZES = [25, 50, 100] as const;

export interface Paging {
  page: number;
  limit: number;
  total: number;
  totalPages: number;
  /** A very broad search stops counting, and `total` is then a lower bound. */
  hasUncounted: boolean;
}

export interface AdminRestoration extends Restoration {
  /** The name of whoever has claimed or delivered it. */
  artist: string | null;
}

export interface RestorationList extends Paging {
  restorations: AdminRestoration[];
}

export interface AdminUser extends User, Attribution {
  googleId: string | null;
  /** Every parameter as it arrived. The fields after it repeat some of them. */
  tracking: TrackingData;
  utmSource: string | null;
  utmMedium: string | null;
  utmCampaign: string | null;
  mode: string | null;
  gclid: string | null;
  fbclid: string | null;
  restorationCount: number;
  orderCount: number;
  totalRevenue: number;
}

export interface UserList extends Paging {
  users: AdminUser[];
}

export interface UserDetails extends AdminUser {
  restorations: AdminRestoration[];
  orders: OrderSummary[];
}

export interface OrderSummary {
  id: string;
  number: string;
  status: OrderStatus;
  isTest: boolean;
  total: number;
  refunded: number;
  createdAt: string;
  paidAt: string | null;
  /** Null once the account is deleted. */
  customer: Restoration["user"] | null;
}

export interface OrderList extends Paging {
  orders: OrderSummary[];
}

export type PrintAction = "retry" | "cancel" | "reprint";

export interface AdminParcel extends PrintOrder {
  problem: string | null;
  labOrderId: string | null;
  attempt: number;
  isCancelRequested: boolean;
  actions: PrintAction[];
}

export interface OrderDetails extends Order {
  customer: OrderSummary["customer"];
  paymentId: string | null;
  dispute: DisputeState | null;
  /** What is left of the payment, in dollars; 0 while nothing can be refunded. */
  refundable: number;
  /** With what each line really cost: after the discount, with its share of any tax. */
  lines: (OrderLine & { paid: number })[];
  prints: AdminParcel[];
  refunds: {
    id: string;
    amount: number;
    status: RefundStatus;
    reason: string;
    createdAt: string;
  }[];
}

export interface RefundQuote {
  /** All that the refund pays out, `following` included. */
  amount: number;
  /** Prints and postage that it cancels, of any order. Each is refunded once the lab agrees. */
  following: { parcelId: string; orderNumber: string; items: string[]; amount: number }[];
}

export interface AuditList extends Paging {
  entries: AuditEntry[];
}
