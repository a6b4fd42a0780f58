"use client";

import { ShoppingCartIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Button, DownloadAnchor, SmallButton } from "@/components/ui/button";
import { RefundPromise } from "@/components/help/refund-promise";
import { Notice } from "@/components/ui/notice";
import { apiUrl } from "@/lib/client/api/api";
import {
  addPhotoToCart,
  describeAddError,
  useCartChange,
  useHydratedCart,
} from "@/lib/client/cart/cart-queries";
import { resultUrl } from "@/lib/client/api/picture-urls";
import { usePrices } from "@/lib/client/cart/price-queries";
import { toast } from "@/lib/client/ui/toast";
import type { Ticks } from "@/lib/client/cart/use-ticks";
import { formatCents, formatDollars, toCents } from "@/lib/domain/money/money";
import { countOf } from "@/lib/domain/plural";
import { useAccountGate } from "@/lib/client/account/use-account-gate";
import { priceBatch } from "@/lib/domain/money/pricing";
import type { Restoration } from "@/lib/domain/replies/photos";
import { OPTION_DETAILS, type ResultOption } from "@/lib/domain/results/options";
import type { ArchiveQuery } from "@/lib/domain/schemas/photos";

interface PurchasePanelProps {
  photo: Restoration;
  /** The option on screen, which the server may not have heard of yet. */
  option: ResultOption;
  /** Dollars already paid for the AI result behind an artist's job. */
  credit?: number;
  batch: Restoration[];
  ticks: Ticks;
}

function PaidPanel({ photo, option, batch }: Omit<PurchasePanelProps, "ticks">): ReactElement {
  const paidCount = batch.filter((other) => other.isPaid).length;
  const zipUrl = (versions: ArchiveQuery["versions"]): string =>
    apiUrl("GET /photos/batch/{id}/zip", { id: photo.id, query: { versions } });
  return (
    <Notice tone="good">
      <p>This photo is yours. Download it at full quality, or order prints of it.</p>
      <DownloadAnchor
        variant="primary"
        href={paidCount > 1 ? zipUrl("chosen") : resultUrl(photo, option, { download: true })}
      >
        {paidCount > 1
          ? `Download All ${paidCount} Photos (ZIP)`
          : `Download ${OPTION_DETAILS[option].name}`}
      </DownloadAnchor>
      <p>
        <a href={zipUrl("all")} download className="link py-1">
          Download Every Version (ZIP)
        </a>
      </p>
    </Notice>
  );
}

function describeTicks({ forSale, ticked }: Ticks, percent: number): string {
  if (ticked.length === 0) return "Tick the photos that you want, under their small pictures.";
  const saving = percent > 0 ? ` You save ${percent}%.` : "";
  return `For the ${countOf(ticked.length, "ticked photo")} of ${forSale.length}.${saving}`;
}

export function PurchasePanel({
  photo,
  option,
  credit = 0,
  batch,
  ticks,
}: PurchasePanelProps): ReactElement {
  const cart = useHydratedCart();
  const withAccount = useAccountGate();
  const prices = usePrices();
  const showError = (error: Error): void => toast.error(describeAddError(error));
  const addOne = useCartChange(addPhotoToCart, showError);

  if (photo.isPaid) return <PaidPanel photo={photo} option={option} batch={batch} />;

  const isInCart = cart?.items.some((item) => item.restorationId === photo.id) ?? false;
  const { percent, subtotal, discount } = priceBatch(
    prices,
    ticks.ticked.map(({ mode }) => mode),
  );
  const total = Math.max(0, subtotal - discount - toCents(credit));

  return (
    <section aria-label="Buy" className="card border-brand/30 bg-brand-soft flex flex-col gap-3">
      <p>
        This is a watermarked preview. Purchase to download the full-quality, watermark-free image.
      </p>
      {credit > 0 && (
        <p>The {formatDollars(credit)} you paid for the AI restoration comes off the price.</p>
      )}
      <Button
        disabled={ticks.ticked.length === 0}
        isBusy={ticks.isBuying}
        onClick={withAccount("buy", () => ticks.buy())}
      >
        Continue to Payment ({formatCents(total)})
      </Button>
      {batch.length > 1 && (
        <p role="status" className="text-center">
          {describeTicks(ticks, percent)}
        </p>
      )}
      <SmallButton
        variant="quiet"
        disabled={isInCart}
        isBusy={addOne.isPending}
        onClick={withAccount("buy", () => addOne.mutate(photo))}
      >
        <ShoppingCartIcon />{" "}
        {isInCart
          ? "Already in Cart"
          : `Add to Cart (${formatDollars(Math.max(0, photo.price - credit))})`}
      </SmallButton>
      <RefundPromise />
    </section>
  );
}
