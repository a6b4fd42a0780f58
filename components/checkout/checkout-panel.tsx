"use client";

import { type ReactElement, useState } from "react";
import { TypedAddress } from "@/components/account/typed-address";
import { CartDrawer } from "@/components/cart/cart-drawer";
import { CartNotices } from "@/components/cart/cart-notices";
import { EditPrint } from "@/components/cart/edit-print";
import { Notice } from "@/components/ui/notice";
import { sectionOnDemand } from "@/components/ui/on-demand";
import { Loading } from "@/components/ui/page-states";
import { Spotlight } from "@/components/ui/spotlight";
import { hasCode } from "@/lib/client/api/api";
import { useCart, useIsCartChanging } from "@/lib/client/cart/cart-queries";
import { useCheckout, useWatchedOrder } from "@/lib/client/cart/order-queries";
import { useShop } from "@/lib/client/ui/shop-context";
import { useTimeout } from "@/lib/client/ui/use-timeout";
import type { PrintCartItem } from "@/lib/domain/replies/cart";
import type { Checkout, Order } from "@/lib/domain/replies/orders";
import { describeTotalChange } from "@/lib/domain/money/total-change";
import { CheckoutSummary } from "./checkout-summary";
import { EmptyCheckout } from "./empty-checkout";
import { FreeOrder } from "./free-order";
import { NoCheckout } from "./no-checkout";
import { PreviewRenewing } from "./preview-renewal";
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

interface OpenCheckoutProps extends Pick<CheckoutPanelProps, "onComplete"> {
  /** Null while the customer may still put something back. */
  onEmpty: (() => void) | null;
  onChangeCart(): void;
  onEditPrint(item: PrintCartItem): void;
}

function PaymentForm({
  checkout,
  onComplete,
}: {
  checkout: Checkout;
  onComplete(): void;
}): ReactElement {
  const { stripePublishableKey } = useShop();
  const { order, sessionId, clientSecret } = checkout;
  if (order.total === 0) return <FreeOrder sessionId={sessionId} onComplete={onComplete} />;
  return stripePublishableKey ? (
    <StripeCardForm
      publishableKey={stripePublishableKey}
      clientSecret={clientSecret}
      onComplete={onComplete}
    />
  ) : (
    <TestPayment sessionId={sessionId} total={order.total} onComplete={onComplete} />
  );
}

function OpenCheckout({
  onEmpty,
  onChangeCart,
  onEditPrint,
  onComplete,
}: OpenCheckoutProps): ReactElement {
  const checkout = useCheckout();
  const watched = useWatchedOrder(checkout.data?.order.id);
  const notices = useCart().data?.notices ?? [];
  const [ended, setEnded] = useState<Order | null>(null);

  const isPaid = Boolean(watched?.paidAt) || watched?.status === "awaiting_payment";
  const hasEnded = watched?.status === "expired" || watched?.status === "failed";
  useTimeout(() => checkout.data && onComplete(checkout.data.sessionId), isPaid ? 0 : null);
  useTimeout(
    () => {
      setEnded(watched ?? null);
      void checkout.refetch();
    },
    hasEnded ? 0 : null,
  );

  if (hasCode(checkout.error, "invalid_request")) return <EmptyCheckout onLeave={onEmpty} />;
  if (checkout.error) {
    return (
      <Spotlight>
        <NoCheckout error={checkout.error} onChangeCart={onChangeCart} />
      </Spotlight>
    );
  }
  if (hasCode(checkout.failureReason, "preview_renewing"))
    return <PreviewRenewing message={checkout.failureReason!.message} />;
  if (!checkout.data || hasEnded) return <Preparing />;

  const { order, sessionId } = checkout.data;
  const totalChange = ended && describeTotalChange(ended, order);
  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      {(totalChange || notices.length > 0) && (
        <Spotlight key={`${totalChange} ${notices.at(-1)?.id}`} className="space-y-5 lg:col-span-2">
          <CartNotices notices={notices} />
          {totalChange && <Notice tone="warn">{totalChange}</Notice>}
        </Spotlight>
      )}
      <CheckoutSummary order={order} onChangeCart={onChangeCart} onEditPrint={onEditPrint} />
      <section aria-label="Payment" className="card min-w-0">
        <TypedAddress className="border-line mb-4 border-b pb-3" />
        <PaymentForm
          key={sessionId}
          checkout={checkout.data}
          onComplete={() => onComplete(sessionId)}
        />
      </section>
    </div>
  );
}

export function CheckoutPanel({ onEmpty, onComplete }: CheckoutPanelProps): ReactElement {
  const [isComplete, setIsComplete] = useState(false);
  const [isCartOpen, setIsCartOpen] = useState(false);
  const [edited, setEdited] = useState<PrintCartItem | null>(null);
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
          onEditPrint={setEdited}
          onComplete={complete}
        />
      )}
      {edited && <EditPrint item={edited} onClose={() => setEdited(null)} />}
      {isCartOpen && <CartDrawer isAtCheckout onClose={() => setIsCartOpen(false)} />}
    </>
  );
}
