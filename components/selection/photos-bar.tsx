"use client";

import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { useAccountGate } from "@/lib/client/account/use-account-gate";
import { useHydratedCart } from "@/lib/client/cart/cart-queries";
import { usePrices } from "@/lib/client/cart/price-queries";
import type { PhotoSelection } from "@/lib/client/selection/photo-selection";
import { formatCents } from "@/lib/domain/money/money";
import { priceRestorations } from "@/lib/domain/money/pricing";
import type { Restoration } from "@/lib/domain/replies/photos";
import { SelectionBar } from "./selection-bar";

interface Purchase {
  photos: Restoration[];
  /** Those whose lines in the cart the purchase decides. Any other line is paid for as well. */
  decidedIds: string[];
  /** Some of what she has paid before will come off. */
  hasCredit?: boolean;
  isBusy: boolean;
  start(): void;
}

interface PhotosBarProps {
  selection: PhotoSelection;
  purchase: Purchase;
  onMore(): void;
}

/** A customer's selection: buying is in view, and the rest behind a tap. */
export function PhotosBar({ selection, purchase, onMore }: PhotosBarProps): ReactElement {
  const { photos, decidedIds, hasCredit, isBusy, start } = purchase;
  const buy = useAccountGate()("buy", start, photos);
  const { percent, subtotal, discount } = priceRestorations(usePrices(), photos);
  const cart = useHydratedCart();
  const hasMoreInCart =
    cart?.printItems.length ||
    cart?.items.some(({ restorationId }) => !decidedIds.includes(restorationId));
  const isEmpty = selection.ids.length === 0;

  if (isEmpty || photos.length === 0)
    return (
      <SelectionBar selection={selection}>
        {!isEmpty && <Button onClick={onMore}>Choose an Action</Button>}
      </SelectionBar>
    );

  const notes = [
    percent > 0 && `You save ${percent}%.`,
    photos.some(({ id }) => !selection.ids.includes(id)) && "A print needs its photo bought too.",
    hasCredit && "Your credit comes off at checkout.",
    hasMoreInCart && "Your cart holds more.",
  ];
  return (
    <SelectionBar selection={selection} note={notes.filter(Boolean).join(" ")}>
      <Button variant="secondary" aria-haspopup="dialog" onClick={onMore}>
        More
      </Button>
      <Button isBusy={isBusy} onClick={buy}>
        Buy {photos.length} for {formatCents(subtotal - discount)}
      </Button>
    </SelectionBar>
  );
}
