"use client";

import { PrinterIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Logo } from "@/components/layout/logo";
import { Button, ButtonLink } from "@/components/ui/button";
import { QueryView } from "@/components/ui/query-view";
import { useOrder } from "@/lib/client/cart/order-queries";
import { useShop } from "@/lib/client/ui/shop-context";
import { ChangePrintButton } from "./change-print-button";
import { OrderCard } from "./order-card";
import { OrderPhotos } from "./order-photos";

/** The shop's header is not printed. */
function Letterhead(): ReactElement {
  const { name, logo } = useShop();
  return (
    <p className="hidden items-center gap-2 font-serif text-2xl font-semibold print:flex">
      <Logo logo={logo} /> {name}
    </p>
  );
}

export function Receipt({ id }: { id: string }): ReactElement {
  return (
    <QueryView
      query={useOrder(id)}
      errorTitle="Error Loading Order"
      wayOut={<ButtonLink href="/orders">See My Orders</ButtonLink>}
    >
      {(order) => (
        <div className="space-y-6">
          <Letterhead />
          <div className="flex flex-wrap items-center justify-between gap-3">
            <h1 className="text-3xl sm:text-4xl">{order.paidAt ? "Receipt" : "Order"}</h1>
            {order.paidAt && (
              <Button variant="secondary" className="print:hidden" onClick={() => print()}>
                <PrinterIcon /> Print Receipt
              </Button>
            )}
          </div>
          <OrderCard
            order={order}
            actionFor={(line, ordered) => (
              <ChangePrintButton order={order} line={line} print={ordered} />
            )}
          >
            <dl className="border-line grid gap-4 border-t pt-4 sm:grid-cols-2">
              <div>
                <dt className="font-semibold">Sold by</dt>
                {order.seller.map((line) => (
                  <dd key={line} className="text-muted">
                    {line}
                  </dd>
                ))}
              </div>
              {order.buyer && (
                <div>
                  <dt className="font-semibold">Sold to</dt>
                  <dd className="text-muted">{order.buyer.name}</dd>
                  <dd className="text-muted">{order.buyer.email}</dd>
                </div>
              )}
            </dl>
          </OrderCard>
          <OrderPhotos order={order} />
        </div>
      )}
    </QueryView>
  );
}
