"use client";

import { ShoppingCartIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "@/components/ui/button";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { useCart } from "@/lib/client/cart/cart-queries";
import { cartBadge, cartCount } from "@/lib/domain/orders/cart";
import { countOf } from "@/lib/domain/plural";

const CartDrawer = dialogOnDemand(async () => (await import("./cart-drawer")).CartDrawer);

export function CartButton(): ReactElement {
  const cart = useCart();
  const [isOpen, setIsOpen] = useState(false);
  const count = cart.data ? cartCount(cart.data) : 0;

  return (
    <>
      <IconButton
        className="relative"
        label={`Cart, ${countOf(count, "item")}`}
        onClick={() => setIsOpen(true)}
      >
        <ShoppingCartIcon />
        {count > 0 && (
          <span className="bg-brand absolute -top-1 -right-1 min-w-5 rounded-full px-1 text-xs leading-5 text-white">
            {cartBadge(count)}
          </span>
        )}
      </IconButton>
      {isOpen && <CartDrawer onClose={() => setIsOpen(false)} />}
    </>
  );
}
