import { useState } from "react";
import type { Restoration } from "@/lib/domain/replies/photos";
import { isWorthBuying } from "@/lib/domain/results/next-step";
import {
  addPhotosToCart,
  describeAddError,
  isForSale,
  removeFromCart,
  useCartChange,
  useHydratedCart,
} from "./cart-queries";
import { toast } from "@/lib/client/ui/toast";

export interface Ticks {
  /** Those of the batch that can be bought, and those of them that the buy button covers. */
  forSale: Restoration[];
  ticked: Restoration[];
  setTicked(photo: Restoration, isTicked: boolean): void;
  /** Makes the cart hold just the ticked photos of this batch, and goes on to pay. */
  buy(alsoPhoto?: Restoration): void;
  isBuying: boolean;
}

/**
 * Ticked at first is what the cart holds of the batch, or else all that is worth buying and has not
 * gone to an artist.
 */
export function useTicks(
  batch: Restoration[],
  handedOverIds: string[] | undefined,
  onFilled: () => void,
): Ticks {
  const [overrides, setOverrides] = useState<Record<string, boolean>>({});
  const cart = useHydratedCart();
  const lineOf = ({ id }: Restoration): string | undefined =>
    cart?.items.find(({ restorationId }) => restorationId === id)?.id;

  const forSale = batch.filter(isForSale);
  const isTickedAtFirst = (photo: Restoration): boolean =>
    forSale.some(lineOf)
      ? Boolean(lineOf(photo))
      : isWorthBuying(photo) && !handedOverIds?.includes(photo.id);
  // A lone photo has no tick box.
  const ticked =
    batch.length === 1
      ? forSale
      : forSale.filter((photo) => overrides[photo.id] ?? isTickedAtFirst(photo));

  const fill = useCartChange(
    async (wanted: Restoration[]) => {
      await addPhotosToCart(wanted.filter((photo) => !lineOf(photo)));
      for (const line of forSale.filter((photo) => !wanted.includes(photo)).map(lineOf))
        if (line) await removeFromCart("item", line);
    },
    (error) => toast.error(describeAddError(error)),
  );

  return {
    forSale,
    ticked,
    setTicked: ({ id }, isTicked) => setOverrides({ ...overrides, [id]: isTicked }),
    buy(alsoPhoto) {
      const wanted = forSale.filter((photo) => ticked.includes(photo) || photo === alsoPhoto);
      if (wanted.length > 0) fill.mutate(wanted, { onSuccess: () => onFilled() });
    },
    isBuying: fill.isPending,
  };
}
