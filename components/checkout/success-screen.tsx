"use client";

import { CircleCheckIcon, ClockIcon } from "lucide-react";
import type { ReactElement } from "react";
import { TypedAddress } from "@/components/account/typed-address";
import { OrderPhotos } from "@/components/orders/order-photos";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ErrorView, MessageView } from "@/components/ui/page-states";
import { QueryView } from "@/components/ui/query-view";
import { TextLink } from "@/components/ui/text-link";
import { useConfirmedOrder } from "@/lib/client/cart/order-queries";
import { formatDollars } from "@/lib/domain/money/money";
import type { Order } from "@/lib/domain/replies/orders";

function PaidOrder({ order }: { order: Order }): ReactElement {
  return (
    <div className="mx-auto flex max-w-3xl flex-col gap-4">
      <h1 className="flex items-center justify-center gap-2 text-2xl sm:text-4xl">
        <CircleCheckIcon className="text-good size-[1.1em] shrink-0" />
        {order.total > 0 ? "Payment Successful!" : "Order Placed!"}
      </h1>
      {order.lines.some((line) => line.isRefunded) && (
        <Notice tone="warn">
          Some of this order is being refunded. Your receipt has the details.
        </Notice>
      )}
      <OrderPhotos order={order} isJustPaid />
      <p className="text-muted text-center">
        Thank you. We have received {order.total > 0 && `${formatDollars(order.total)} for `}order{" "}
        {order.number}, and your receipt is on its way by email.
        {order.prints.length > 0 && " We will write again when your prints have shipped."}
      </p>
      <TypedAddress className="text-center" />
      <div className="flex flex-wrap justify-center gap-3">
        <ButtonLink href="/history" variant="secondary">
          View History
        </ButtonLink>
        <ButtonLink href={`/orders/${order.id}`} variant="secondary">
          See Order and Receipt
        </ButtonLink>
      </div>
    </div>
  );
}

function Outcome({ order }: { order: Order }): ReactElement {
  if (order.paidAt) return <PaidOrder order={order} />;
  if (order.status === "awaiting_payment") {
    return (
      <MessageView
        icon={<ClockIcon />}
        title="Waiting for Your Bank"
        actions={<ButtonLink href="/orders">See My Orders</ButtonLink>}
      >
        Your bank has not confirmed the payment yet, which can take a few days. We will email you as
        soon as it has.
      </MessageView>
    );
  }
  return (
    <ErrorView title="Payment Error" actions={<ButtonLink href="/checkout">Try Again</ButtonLink>}>
      <p>Payment failed. Please try again.</p>
      <p>Nothing has been taken.</p>
    </ErrorView>
  );
}

export function SuccessScreen({ sessionId }: { sessionId: string }): ReactElement {
  return (
    <QueryView
      query={useConfirmedOrder(sessionId)}
      errorTitle="We Could Not Confirm Your Payment"
      errorText={
        <>
          If you have paid, your photos will unlock by themselves. If they do not,{" "}
          <TextLink href="/support">write to us</TextLink>.
        </>
      }
    >
      {(order) => <Outcome order={order} />}
    </QueryView>
  );
}
