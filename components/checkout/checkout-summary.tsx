"use client";

import type { ReactElement, ReactNode } from "react";
import { CouponForm } from "@/components/cart/coupon-form";
import { RefundPromise } from "@/components/help/refund-promise";
import { OrderLines } from "@/components/orders/order-lines";
import { SmallButton } from "@/components/ui/button";
import { useCart } from "@/lib/client/cart/cart-queries";
import { useShop } from "@/lib/client/ui/shop-context";
import type { PrintCartItem } from "@/lib/domain/replies/cart";
import type { Order, OrderLine } from "@/lib/domain/replies/orders";

interface CheckoutSummaryProps {
  order: Order;
  onChangeCart(): void;
  onEditPrint(item: PrintCartItem): void;
}

export function CheckoutSummary({
  order,
  onChangeCart,
  onEditPrint,
}: CheckoutSummaryProps): ReactElement {
  const { addsTax } = useShop();
  const { items = [], printItems = [] } = useCart().data ?? {};

  function editButtonFor({ cartItemId, description }: OrderLine): ReactNode {
    const item = printItems.find(({ id }) => id === cartItemId);
    return (
      item && (
        <SmallButton
          aria-label={`Edit ${description} for ${item.recipientName}`}
          onClick={() => onEditPrint(item)}
        >
          Edit
        </SmallButton>
      )
    );
  }

  return (
    <section className="card min-w-0 space-y-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="text-2xl">Order Summary</h2>
        <SmallButton onClick={onChangeCart}>Change</SmallButton>
      </div>
      <OrderLines order={order} cartLines={[...items, ...printItems]} actionFor={editButtonFor} />
      <CouponForm />
      {addsTax && order.total > 0 && (
        <p className="text-muted text-sm">Any tax is added in the payment form.</p>
      )}
      <RefundPromise
        of={order.lines.some(({ kind }) => kind === "print") ? "both" : "restoration"}
      />
    </section>
  );
}
