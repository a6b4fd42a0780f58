"use client";

import { ArrowRightIcon, FolderDownIcon, ShoppingCartIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Button, ButtonAnchor, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { apiUrl } from "@/lib/client/api";
import {
  addPhotosToCart,
  addPhotoToCart,
  describeAddError,
  isForSale,
  useCart,
  useCartChange,
} from "@/lib/client/cart-queries";
import { usePrices } from "@/lib/client/price-queries";
import { toast } from "@/lib/client/toast";
import { formatCents, formatDollars } from "@/lib/domain/money";
import { priceBatch } from "@/lib/domain/pricing";
import type { Restoration } from "@/lib/domain/replies/photos";

interface PurchasePanelProps {
  photo: Restoration;
  /** Dollars already paid for the AI result behind an artist's job. */
  credit?: number;
  batch: Restoration[];
  onPurchase?(): void;
}

function PaidPanel({ photo, batch }: PurchasePanelProps): ReactElement {
  const paidCount = batch.filter((other) => other.isPaid).length;
  return (
    <Notice tone="good">
      <p>This photo is yours. Download it at full quality, or order prints of it.</p>
      <ButtonAnchor
        href={apiUrl("GET /photos/batch/{id}/zip", { id: photo.id })}
        download
        variant="secondary"
        size="small"
      >
        <FolderDownIcon />{" "}
        {paidCount > 1 ? `Download All ${paidCount} Photos (ZIP)` : "Download Every Version (ZIP)"}
      </ButtonAnchor>
    </Notice>
  );
}

function describeChoice(chosenCount: number, total: number, offersBatch: boolean): string {
  if (total === 1) return chosenCount === 1 ? "This photo is in your cart." : "";
  if (chosenCount > 0) return `In your cart: ${chosenCount} of these ${total} photos.`;
  return offersBatch
    ? `Payment covers all ${total} photos. To buy only some, add those to your cart.`
    : "";
}

export function PurchasePanel({
  photo,
  credit = 0,
  batch,
  onPurchase,
}: PurchasePanelProps): ReactElement {
  const { data: cart } = useCart();
  const prices = usePrices();
  const showError = (error: Error): void => toast.error(describeAddError(error));
  const addOne = useCartChange(addPhotoToCart, showError);
  const addAll = useCartChange(addPhotosToCart, showError);
  if (photo.isPaid) return <PaidPanel photo={photo} batch={batch} />;

  const isInCart = ({ id }: Restoration): boolean =>
    cart?.items.some((item) => item.restorationId === id) ?? false;
  const forSale = batch.filter(isForSale);
  const chosenCount = forSale.filter(isInCart).length;
  // The payment step adds the whole batch, which must not undo a choice of only some.
  const offersBatch = onPurchase && (chosenCount === 0 || chosenCount === forSale.length);
  const { percent, subtotal, discount } = priceBatch(
    prices,
    forSale.map(({ mode }) => mode),
  );

  return (
    <section aria-label="Buy" className="card border-brand/30 bg-brand-soft flex flex-col gap-3">
      <p className="text-lg">
        This is a watermarked preview. Purchase to download the full-quality, watermark-free image.
      </p>
      {credit > 0 && (
        <p>The {formatDollars(credit)} you paid for the AI restoration comes off the price.</p>
      )}
      <div className="flex flex-col flex-wrap gap-3 sm:flex-row">
        {offersBatch && (
          <Button onClick={onPurchase}>
            Continue to Payment <ArrowRightIcon />
          </Button>
        )}
        {!offersBatch && chosenCount > 0 && (
          <ButtonLink href="/checkout">
            Go to Checkout <ArrowRightIcon />
          </ButtonLink>
        )}
        <Button
          variant={offersBatch || chosenCount > 0 ? "secondary" : "primary"}
          disabled={isInCart(photo)}
          isBusy={addOne.isPending}
          onClick={() => addOne.mutate(photo)}
        >
          <ShoppingCartIcon />{" "}
          {isInCart(photo)
            ? "Already in Cart"
            : `Add to Cart (${formatDollars(Math.max(0, photo.price - credit))})`}
        </Button>
        {forSale.length > 1 && !forSale.every(isInCart) && (
          <Button
            variant="secondary"
            isBusy={addAll.isPending}
            onClick={() => addAll.mutate(forSale)}
          >
            Add All {forSale.length} ({formatCents(subtotal - discount)}
            {percent > 0 && `, save ${percent}%`})
          </Button>
        )}
      </div>
      <p role="status" className="text-muted empty:-mt-3">
        {describeChoice(chosenCount, forSale.length, Boolean(offersBatch))}
      </p>
    </section>
  );
}
