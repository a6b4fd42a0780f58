import type { ReactElement } from "react";
import { EmptyText, Panel } from "@/components/admin/parts/panel";
import { RecentRestorations } from "@/components/admin/restorations/recent-restorations";
import { SmallButtonLink } from "@/components/ui/button";
import { LocalDate } from "@/components/ui/local-date";
import { Badge, Notice } from "@/components/ui/notice";
import { TextLink } from "@/components/ui/text-link";
import { formatDollars } from "@/lib/domain/money/money";
import { ORDER_STATUS_LABELS } from "@/lib/domain/orders/orders";
import type { OrderSummary } from "@/lib/domain/replies/admin-records";
import type { SupportDetails } from "@/lib/domain/replies/support";

function SenderOrders({ orders }: { orders: OrderSummary[] }): ReactElement {
  if (orders.length === 0) return <EmptyText>No orders</EmptyText>;
  return (
    <ul className="space-y-2 text-sm">
      {orders.map(({ id, number, status, total, createdAt }) => (
        <li key={id} className="flex flex-wrap items-center gap-x-3">
          <TextLink href={`/admin/orders/${id}`} className="mr-auto py-1">
            Order {number}
          </TextLink>
          <LocalDate at={createdAt} />
          <strong>{formatDollars(total)}</strong>
          <Badge>{ORDER_STATUS_LABELS[status]}</Badge>
        </li>
      ))}
    </ul>
  );
}

export function SenderHistory({ customer, email, wasSignedIn }: SupportDetails): ReactElement {
  if (!customer)
    return (
      <Notice>
        No account has confirmed this address, so there are no orders or photos to show.
      </Notice>
    );
  const seeAll = (list: string, label: string): ReactElement => (
    <SmallButtonLink href={`/admin/${list}?userId=${customer.id}`}>{label}</SmallButtonLink>
  );
  return (
    <div className="min-w-0 space-y-5">
      {!wasSignedIn && (
        <Notice tone="warn">
          The sender was not signed in. This is the account with the address that they typed, and
          anyone can type it.
        </Notice>
      )}
      {customer.email !== email && (
        <Notice>The sender was signed in as {customer.email || "a guest"}.</Notice>
      )}
      <Panel title="Orders" action={seeAll("orders", "All Orders")}>
        <SenderOrders orders={customer.orders} />
      </Panel>
      <Panel title="Photos" action={seeAll("restorations", "All Photos")}>
        <RecentRestorations photos={customer.restorations} />
      </Panel>
    </div>
  );
}
