import type { ComponentProps, ReactElement, ReactNode } from "react";
import { Badge } from "@/components/ui/notice";
import {
  OFFLINE_PAYMENT_LABELS,
  ORDER_STATUS_LABELS,
  type OrderStatus,
} from "@/lib/domain/orders/orders";
import type { Order } from "@/lib/domain/replies/orders";
import { formatDate } from "@/lib/domain/time";
import { OrderLines } from "./order-lines";
import { ParcelStatus } from "./parcel-status";

export function OrderStatusBadge({ status }: { status: OrderStatus }): ReactElement {
  return <Badge tone={status === "paid" ? "good" : "warn"}>{ORDER_STATUS_LABELS[status]}</Badge>;
}

export function OfflineBadge({ offlineMethod }: Pick<Order, "offlineMethod">): ReactNode {
  return offlineMethod && <Badge>{OFFLINE_PAYMENT_LABELS[offlineMethod]}</Badge>;
}

export function OrderCard({
  order,
  actionFor,
  children,
}: {
  order: Order;
  actionFor?: ComponentProps<typeof OrderLines>["actionFor"];
  children?: ReactNode;
}): ReactElement {
  return (
    <article aria-label={`Order ${order.number}`} className="card space-y-4">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h2 className="text-xl">Order {order.number}</h2>
        <OrderStatusBadge status={order.status} />
        <OfflineBadge offlineMethod={order.offlineMethod} />
        {order.isTest && <Badge>Test payment</Badge>}
        <p className="text-muted ml-auto">{formatDate(order.paidAt ?? order.createdAt)}</p>
      </div>
      <OrderLines order={order} actionFor={actionFor} />
      {order.prints.map((parcel) => (
        <ParcelStatus key={parcel.id} parcel={parcel} />
      ))}
      {children}
    </article>
  );
}
