"use client";

import { ShoppingCartIcon } from "lucide-react";
import type { ReactElement } from "react";
import { CartNotices } from "@/components/cart/cart-notices";
import { Loading, MessageView } from "@/components/ui/page-states";
import { Spotlight } from "@/components/ui/spotlight";
import { useCart } from "@/lib/client/cart/cart-queries";
import { useTimeout } from "@/lib/client/ui/use-timeout";

/** Leaves at once, unless the shop has emptied the cart and must first say why. */
export function EmptyCheckout({ onLeave }: { onLeave: (() => void) | null }): ReactElement {
  const cart = useCart();
  const notices = cart.data?.notices ?? [];
  const mayLeave = cart.isFetchedAfterMount && notices.length === 0;
  useTimeout(() => onLeave?.(), mayLeave && onLeave ? 0 : null);

  if (notices.length === 0) return <Loading label="Preparing your checkout..." />;
  return (
    <Spotlight>
      <MessageView isSection icon={<ShoppingCartIcon />} title="Cart is Empty">
        <CartNotices notices={notices} />
      </MessageView>
    </Spotlight>
  );
}
