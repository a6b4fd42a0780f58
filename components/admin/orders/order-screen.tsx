"use client";

import { type ReactElement, useState } from "react";
import { Moment, Person } from "@/components/admin/parts/cells";
import { DataTable } from "@/components/admin/parts/data-table";
import { Facts, Panel } from "@/components/admin/parts/panel";
import { OfflineBadge, OrderStatusBadge } from "@/components/orders/order-card";
import { OrderLines } from "@/components/orders/order-lines";
import { ButtonLink, SmallButton, SmallButtonLink } from "@/components/ui/button";
import { Badge, Notice } from "@/components/ui/notice";
import { PageHeading } from "@/components/ui/page-states";
import { QueryView } from "@/components/ui/query-view";
import { useOfficeData } from "@/lib/client/admin/office-queries";
import { formatDollars } from "@/lib/domain/money/money";
import { sum } from "@/lib/domain/numbers";
import type { RefundStatus } from "@/lib/domain/orders/orders";
import type { OrderDetails } from "@/lib/domain/replies/admin-records";
import { ParcelCard } from "./parcel-card";
import { RefundDialog } from "./refund-dialog";

const REFUND_LABELS: Record<RefundStatus, string> = {
  requested: "Being sent",
  pending: "With the bank",
  succeeded: "Refunded",
  failed: "Failed",
};

function hasWorkUnderWay(order: OrderDetails): boolean {
  return (
    order.refunds.some(({ status }) => status === "requested") ||
    order.prints.some(
      ({ status, isCancelRequested }) =>
        isCancelRequested || status === "queued" || status === "submitting",
    )
  );
}

/** What cancelling the parcel would pay back. */
function costOf({ lines, refundable }: OrderDetails, parcelId: string): number {
  const due = lines.filter((line) => line.printOrderId === parcelId && !line.isRefunded);
  return Math.min(refundable, sum(due.map(({ paid }) => paid)));
}

function Refunds({ order }: { order: OrderDetails }): ReactElement {
  const [isRefunding, setIsRefunding] = useState(false);
  const refundButton = order.refundable > 0 && (
    <SmallButton variant="primary" onClick={() => setIsRefunding(true)}>
      Refund...
    </SmallButton>
  );
  return (
    <Panel title="Refunds" action={refundButton}>
      <DataTable
        label="Refunds"
        rows={order.refunds}
        keyOf={({ id }) => id}
        emptyText="Nothing has been refunded"
        columns={{
          When: ({ createdAt }) => <Moment at={createdAt} />,
          Amount: ({ amount }) => formatDollars(amount),
          Status: ({ status }) => (
            <Badge tone={status === "failed" ? "bad" : "plain"}>{REFUND_LABELS[status]}</Badge>
          ),
          Reason: ({ reason }) => reason,
        }}
      />
      {isRefunding && <RefundDialog order={order} onClose={() => setIsRefunding(false)} />}
    </Panel>
  );
}

function OrderView({ order }: { order: OrderDetails }): ReactElement {
  return (
    <>
      <PageHeading title={`Order ${order.number}`}>
        <OrderStatusBadge status={order.status} /> {order.isTest && <Badge>Test payment</Badge>}
        <OfflineBadge offlineMethod={order.offlineMethod} />
      </PageHeading>
      <div className="grid items-start gap-5 lg:grid-cols-[3fr_2fr]">
        <div className="min-w-0 space-y-5">
          {order.status === "disputed" && order.dispute === "inquiry" && (
            <Notice tone="warn">
              The customer&apos;s bank is asking about this payment. Answer in Stripe, or refund it
              in full before it becomes a chargeback.
            </Notice>
          )}
          {order.dispute === "open" && (
            <Notice tone="bad">
              The customer has disputed this payment. Answer in Stripe; it cannot be refunded
              meanwhile.
            </Notice>
          )}
          <Panel title="Items">
            <OrderLines order={order} />
          </Panel>
          <Refunds order={order} />
        </div>
        <div className="min-w-0 space-y-5">
          <Panel title="Customer and Payment">
            <Person person={order.customer} />
            <Facts
              facts={{
                Placed: <Moment at={order.createdAt} />,
                Paid: order.paidAt && <Moment at={order.paidAt} />,
                "Payment ID": order.paymentId,
              }}
            />
            <SmallButtonLink href={`/admin/audit?subjectId=${order.id}`}>
              Who Did What
            </SmallButtonLink>
          </Panel>
          {order.prints.length > 0 && (
            <Panel title="Parcels">
              <ul className="space-y-5">
                {order.prints.map((parcel) => (
                  <ParcelCard key={parcel.id} parcel={parcel} cost={costOf(order, parcel.id)} />
                ))}
              </ul>
            </Panel>
          )}
        </div>
      </div>
    </>
  );
}

export function OrderScreen({ id }: { id: string }): ReactElement {
  const details = useOfficeData(hasWorkUnderWay, "GET /admin/orders/{id}", { id });
  return (
    <QueryView
      query={details}
      errorTitle="Error Loading Order"
      wayOut={<ButtonLink href="/admin/orders">See All Orders</ButtonLink>}
    >
      {(order) => <OrderView order={order} />}
    </QueryView>
  );
}
