"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { PhotosBar } from "@/components/selection/photos-bar";
import { SelectionBar } from "@/components/selection/selection-bar";
import { Button } from "@/components/ui/button";
import {
  addPhotosToCart,
  describeAddError,
  isForSale,
  useCartChange,
} from "@/lib/client/cart/cart-queries";
import type { HistorySelection } from "@/lib/client/selection/use-history-selection";
import { toast } from "@/lib/client/ui/toast";

interface HistoryBarProps {
  selection: HistorySelection;
  onMore(): void;
}

export function HistoryBar({ selection, onMore }: HistoryBarProps): ReactElement {
  const router = useRouter();
  const fill = useCartChange(addPhotosToCart, (error) => toast.error(describeAddError(error)));
  const { ids, photos, readAgain } = selection;
  if (!photos)
    return (
      <SelectionBar selection={selection} note={readAgain && "We could not load them all."}>
        <Button disabled={!readAgain} onClick={readAgain}>
          {readAgain ? "Try Again" : "One moment..."}
        </Button>
      </SelectionBar>
    );

  const forSale = photos.filter(isForSale);
  function goToPay(): void {
    selection.change(ids, false);
    router.push("/checkout");
  }
  return (
    <PhotosBar
      selection={selection}
      purchase={{
        photos: forSale,
        decidedIds: ids,
        hasCredit: forSale.some(({ aiPhoto }) => aiPhoto?.isPaid),
        isBusy: fill.isPending,
        start: () => fill.mutate(forSale, { onSuccess: goToPay }),
      }}
      onMore={onMore}
    />
  );
}
