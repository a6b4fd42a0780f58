"use client";

import { CircleCheckIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { CartDrawer } from "@/components/cart/cart-drawer";
import { OrderLines } from "@/components/orders/order-lines";
import { Button, ButtonLink } from "@/components/ui/button";
import { sectionOnDemand } from "@/components/ui/on-demand";
import { ErrorView, Loading, MessageView } from "@/components/ui/page-states";
import { hasCode } from "@/lib/client/api";
import { useCart, useIsCartChanging } from "@/lib/client/cart-queries";
import { useCheckout, useWatchedOrder } from "@/lib/client/order-queries";
import { useShop } from "@/lib/client/shop-context";
import { useTimeout } from "@/lib/client/use-timeout";
import { addressLines } from "@/lib/domain/prints/recipient";
import { TestPayment } from "./test-payment";

const StripeCardForm = sectionOnDemand(
  async () => (await import("./stripe-card-form")).StripeCardForm,
);

interface CheckoutPanelProps {
  onEmpty(): void;
  /** The payment form has finished. Whether money arrived is for the server to say. */
  onComplete(sessionId: string): void;
}

export function successPathFor(sessionId: string): string {
  return `/checkout/success?session_id=${encodeURIComponent(sessionId)}`;
}

function Preparing(): ReactElement {
  return <Loading label="Preparing your checkout..." />;
}

function NoCheckout({ error }: { error: Error }): ReactElement {
  if (hasCode(error, "already_paid")) {
    return (
      <MessageView
        isSection
        icon={<CircleCheckIcon className="text-good" />}
        title="You Have Paid Already"
        actions={<ButtonLink href="/orders">See My Orders</ButtonLink>}
      >
        {error.message}
      </MessageView>
    );
  }
  return (
    <ErrorView
      isSection
      title="Payment Error"
      actions={<Button onClick={() => location.reload()}>Try Again</Button>}
    >
      <p>Failed to create checkout session</p>
      <p>{error.message}</p>
    </ErrorView>
  );
}

interface OpenCheckoutProps extends Pick<CheckoutPanelProps, "onComplete"> {
  /** Null while the customer may still put something back. */
  onEmpty: (() => void) | null;
  onChangeCart(): void;
}

function OpenCheckout({ onEmpty, onChangeCart, onComplete }: OpenCheckoutProps): ReactElement {
  const { stripePublishableKey, addsTax } = useShop();
  const printItems = useCart().data?.printItems ?? [];
  const checkout = useCheckout();
  const watched = useWatchedOrder(checkout.data?.order.id);

  const isEmpty = hasCode(checkout.error, "invalid_request");
  const isPaid = Boolean(watched?.paidAt) || watched?.status === "awaiting_payment";
  const hasEnded = watched?.status === "expired" || watched?.status === "failed";
  useTimeout(() => onEmpty?.(), isEmpty && onEmpty ? 0 : null);
  useTimeout(() => checkout.data && onComplete(checkout.data.sessionId), isPaid ? 0 : null);
  useTimeout(() => void checkout.refetch(), hasEnded ? 0 : null);

  if (checkout.error && !isEmpty) return <NoCheckout error={checkout.error} />;
  if (!checkout.data || hasEnded) return <Preparing />;

  const { order, sessionId, clientSecret } = checkout.data;
  const destinations = new Set(printItems.map((item) => addressLines(item).join(", ")));
  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <section className="card min-w-0 space-y-4">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h2 className="text-2xl">Order Summary</h2>
          <Button variant="secondary" size="small" onClick={onChangeCart}>
            Change
          </Button>
        </div>
        <OrderLines order={order} />
        {[...destinations].map((address) => (
          <p key={address} className="text-muted text-sm">
            Prints go to {address}
          </p>
        ))}
        {addsTax && <p className="text-muted text-sm">Any tax is added in the payment form.</p>}
      </section>
      <section aria-label="Payment" className="card min-w-0">
        {stripePublishableKey ? (
          <StripeCardForm
            key={sessionId}
            publishableKey={stripePublishableKey}
            clientSecret={clientSecret}
            onComplete={() => onComplete(sessionId)}
          />
        ) : (
          <TestPayment
            key={sessionId}
            sessionId={sessionId}
            total={order.total}
            onComplete={() => onComplete(sessionId)}
          />
        )}
      </section>
    </div>
  );
}

export function CheckoutPanel({ onEmpty, onComplete }: CheckoutPanelProps): ReactElement {
  const [isComplete, setIsComplete] = useState(false);
  const [isCartOpen, setIsCartOpen] = useState(false);
  const isCartChanging = useIsCartChanging();

  function complete(sessionId: string): void {
    setIsComplete(true);
    onComplete(sessionId);
  }

  if (isComplete) return <Loading label="Confirming your payment..." />;
  return (
    <>
      {isCartChanging ? (
        <Preparing />
      ) : (
        <OpenCheckout
          onEmpty={isCartOpen ? null : onEmpty}
          onChangeCart={() => setIsCartOpen(true)}
          onComplete={complete}
        />
      )}
      {isCartOpen && <CartDrawer isAtCheckout onClose={() => setIsCartOpen(false)} />}
    </>
  );
}
