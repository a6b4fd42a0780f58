"use client";

import { ShoppingCartIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Modal } from "@/components/ui/modal";
import { QueryView } from "@/components/ui/query-view";
import { useCart } from "@/lib/client/cart-queries";
import { cartBadge, cartCount } from "@/lib/domain/cart";
import { countOf } from "@/lib/domain/plural";
import { CartContents } from "./cart-contents";

export function CartButton(): ReactElement {
  const cart = useCart();
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  const count = cart.data ? cartCount(cart.data) : 0;

  return (
    <>
      <Button
        variant="quiet"
        size="icon"
        className="relative"
        aria-label={`Cart, ${countOf(count, "item")}`}
        onClick={() => setIsOpen(true)}
      >
        <ShoppingCartIcon />
        {count > 0 && (
          <span className="bg-brand absolute -top-1 -right-1 min-w-5 rounded-full px-1 text-xs leading-5 text-white">
            {cartBadge(count)}
          </span>
        )}
      </Button>
      {isOpen && (
        <Modal title="Your Cart" placement="side" onClose={close}>
          <QueryView query={cart} errorTitle="Failed to fetch cart">
            {(data) => <CartContents cart={data} onLeave={close} />}
          </QueryView>
        </Modal>
      )}
    </>
  );
}
