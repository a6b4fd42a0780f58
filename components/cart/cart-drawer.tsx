"use client";

import type { ReactElement } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { type Closable, Modal } from "@/components/ui/modal";
import { QueryView } from "@/components/ui/query-view";
import { useCart } from "@/lib/client/cart/cart-queries";
import { CartContents } from "./cart-contents";
import { CartNotices } from "./cart-notices";

export function CartDrawer({
  isAtCheckout,
  onClose,
}: Closable<{ isAtCheckout?: boolean }>): ReactElement {
  const nextStep = isAtCheckout ? (
    <Button onClick={onClose}>Back to Payment</Button>
  ) : (
    <ButtonLink href="/checkout" onClick={onClose}>
      Proceed to Checkout
    </ButtonLink>
  );
  return (
    <Modal title="Your Cart" placement="side" isSelfSaving onClose={onClose}>
      <QueryView query={useCart()} errorTitle="Failed to fetch cart">
        {(cart) => (
          <>
            <CartNotices notices={cart.notices} />
            <CartContents cart={cart} nextStep={nextStep} onLeave={onClose} />
          </>
        )}
      </QueryView>
    </Modal>
  );
}
