"use client";

import { ReceiptTextIcon } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink, SmallButtonLink } from "@/components/ui/button";
import { MessageView } from "@/components/ui/page-states";
import { QueryView } from "@/components/ui/query-view";
import { useOrders } from "@/lib/client/cart/order-queries";
import type { Order } from "@/lib/domain/replies/orders";
import { OrderCard } from "./order-card";
import { OrderZipButton } from "./order-photos";

/** Checkouts that were left or replaced would only clutter the list. */
function wasPlaced({ status }: Order): boolean {
  return status !== "pending" && status !== "expired";
}

export function OrderList(): ReactElement {
  return (
    <QueryView query={useOrders()} errorTitle="Error Loading Orders">
      {(orders) =>
        orders.some(wasPlaced) ? (
          <div className="space-y-5">
            {orders.filter(wasPlaced).map((order) => (
              <OrderCard key={order.id} order={order}>
                <div className="flex flex-wrap gap-2">
                  {order.paidAt && (
                    <SmallButtonLink href={`/orders/${order.id}`}>
                      <ReceiptTextIcon /> Receipt
                    </SmallButtonLink>
                  )}
                  <OrderZipButton order={order} />
                </div>
              </OrderCard>
            ))}
          </div>
        ) : (
          <MessageView
            isSection
            icon={<ReceiptTextIcon />}
            title="No Orders Yet"
            actions={<ButtonLink href="/history">See My Photos</ButtonLink>}
          >
            Receipts and parcel tracking will appear here.
          </MessageView>
        )
      }
    </QueryView>
  );
}
