"use client";

import { ShoppingCartIcon } from "lucide-react";
import type { ReactElement } from "react";
import { SmallButton } from "@/components/ui/button";
import { useAccountGate } from "@/lib/client/account/use-account-gate";
import {
  addPhotoToCart,
  describeAddError,
  useCartChange,
  useHydratedCart,
} from "@/lib/client/cart/cart-queries";
import { toast } from "@/lib/client/ui/toast";
import { formatDollars } from "@/lib/domain/money/money";
import { creditOn } from "@/lib/domain/studio/studio";
import type { ShownResult } from "./shown-result";

export function AddToCartButton({ photo, studio }: ShownResult): ReactElement {
  const withAccount = useAccountGate();
  const add = useCartChange(addPhotoToCart, (error) => toast.error(describeAddError(error)));
  const isInCart = useHydratedCart()?.items.some((item) => item.restorationId === photo.id);
  const credit = creditOn(photo, studio);
  return (
    <SmallButton
      className="sm:self-start"
      disabled={isInCart}
      isBusy={add.isPending}
      onClick={withAccount("buy", () => add.mutate(photo), [photo])}
    >
      <ShoppingCartIcon />{" "}
      {isInCart
        ? "Already in Cart"
        : `Add to Cart (${formatDollars(Math.max(0, photo.price - credit))})`}
    </SmallButton>
  );
}
