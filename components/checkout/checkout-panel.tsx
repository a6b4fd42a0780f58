"use client";

import { type ReactElement, useState } from "react";
import { CartDrawer } from "@/components/cart/cart-drawer";
import { OrderLines } from "@/components/orders/order-lines";
import { Button } from "@/components/ui/button";
import { sectionOnDemand } from "@/components/ui/on-demand";
import { ErrorView, Loading } from "@/components/ui/page-states";
import { QueryView } from "@/components/ui/query-view";
import { useCart } from "@/lib/client/cart-queries";
import { useCheckout } from "@/lib/client/order-queries";
import { useShop } from "@/lib/client/shop-context";
import { useTimeout } from "@/lib/client/use-timeout";
import { type Cart, cartCount } from "@/lib/domain/cart";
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

function OpenCheckout({
  cart,
  onChangeCart,
  onComplete,
}: {
  cart: Cart;
  onChangeCart(): void;
  onComplete(sessionId: string): void;
}): ReactElement {
  const { stripePublishableKey, addsTax } = useShop();
  const checkout = useCheckout(cart);
  if (checkout.error) {
    return (
      <ErrorView
        isSection
        title="Payment Error"
        actions={<Button onClick={() => location.reload()}>Try Again</Button>}
      >
        <p>Failed to create checkout session</p>
        <p>{checkout.error.message}</p>
      </ErrorView>
    );
  }
  if (!checkout.data) return <Loading label="Preparing your checkout..." />;

  const { order, sessionId, clientSecret } = checkout.data;
  const destinations = new Set(cart.printItems.map((item) => addressLines(item).join(", ")));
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
  const cart = useCart();
  // Paying empties the cart, which must not be taken for a reason to leave.
  const [isComplete, setIsComplete] = useState(false);
  const [isCartOpen, setIsCartOpen] = useState(false);
  const isEmpty = cart.data !== undefined && cartCount(cart.data) === 0;
  useTimeout(onEmpty, isEmpty && !isComplete && !cart.isFetching ? 0 : null);

  function complete(sessionId: string): void {
    setIsComplete(true);
    onComplete(sessionId);
  }

  if (isComplete) return <Loading label="Confirming your payment..." />;
  if (isEmpty) return <Loading />;
  return (
    <>
      <QueryView query={cart} errorTitle="Payment Error" errorText="Failed to fetch cart">
        {(data) => (
          <OpenCheckout
            cart={data}
            onChangeCart={() => setIsCartOpen(true)}
            onComplete={complete}
          />
        )}
      </QueryView>
      {isCartOpen && <CartDrawer isAtCheckout onClose={() => setIsCartOpen(false)} />}
    </>
  );
}
