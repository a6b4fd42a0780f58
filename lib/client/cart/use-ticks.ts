import type { PhotoSelection } from "@/lib/client/selection/photo-selection";
import { toast } from "@/lib/client/ui/toast";
import { idsOf } from "@/lib/domain/lists";
import type { Restoration } from "@/lib/domain/replies/photos";
import { isWorthBuying } from "@/lib/domain/results/next-step";
import {
  addPhotosToCart,
  describeAddError,
  isForSale,
  removePhotosFromCart,
  useCartChange,
  useHydratedCart,
} from "./cart-queries";
import { useTickChanges } from "./use-tick-changes";

const NEEDED_FOR_PRINT =
  "A print of this photo is in your cart. To leave the photo out, remove the print there first.";

export interface Ticks {
  /** Those of the batch that can be bought, and those of them that the buy button covers. */
  forSale: Restoration[];
  ticked: Restoration[];
  /** The same ticks as the grid sees them, where a photo that is not for sale can have one too. */
  selection: PhotoSelection;
  setTicked(photo: Restoration, isTicked: boolean): void;
  /** Makes the cart hold just the ticked photos of this batch, and goes on to pay. */
  buy(alsoPhoto?: Restoration): void;
  isBuying: boolean;
}

/**
 * Ticked at first is what the cart holds of the batch. Unless she has chosen so herself, all that is
 * worth buying and has not gone to an artist is ticked too.
 */
export function useTicks(
  batch: Restoration[],
  handedOverIds: string[] | undefined,
  onFilled: () => void,
): Ticks {
  const [changes, setChanges] = useTickChanges();
  const cart = useHydratedCart();
  const lineOf = ({ id }: Restoration): string | undefined =>
    cart?.items.find(({ restorationId }) => restorationId === id)?.id;

  const forSale = batch.filter(isForSale);
  // A print takes its photo into the cart, which says nothing about the others.
  const hasPrint = ({ id }: Restoration): boolean =>
    cart?.printItems.some(({ restorationId }) => restorationId === id) ?? false;
  const hasChosen =
    forSale.some((photo) => lineOf(photo) && !hasPrint(photo)) ||
    batch.some(({ id }) => changes[id]?.endsSuggestions);
  const isTickedAtFirst = (photo: Restoration): boolean =>
    Boolean(lineOf(photo)) ||
    (!hasChosen && isForSale(photo) && isWorthBuying(photo) && !handedOverIds?.includes(photo.id));
  function isTicked(photo: Restoration): boolean {
    const change = changes[photo.id];
    return change?.wasInCart === Boolean(lineOf(photo)) ? change.isTicked : isTickedAtFirst(photo);
  }
  // A lone photo has no tick box.
  const ticked = forSale.filter(
    (photo) => batch.length === 1 || hasPrint(photo) || isTicked(photo),
  );

  const fill = useCartChange(
    async (wanted: Restoration[]) => {
      await addPhotosToCart(wanted.filter((photo) => !lineOf(photo)));
      await removePhotosFromCart(
        forSale.filter((photo) => lineOf(photo) && !wanted.includes(photo)),
      );
    },
    (error) => toast.error(describeAddError(error)),
  );

  /** Fixes every tick, so that a photo which finishes later cannot slip into what she acts on. */
  function changeSelection(ids: string[], isSelected: boolean): void {
    const fixed = batch.map((photo) => [
      photo.id,
      {
        isTicked: ids.includes(photo.id) ? isSelected : isTicked(photo),
        wasInCart: Boolean(lineOf(photo)),
        endsSuggestions: true,
      },
    ]);
    setChanges({ ...changes, ...Object.fromEntries(fixed) });
  }

  return {
    forSale,
    ticked,
    selection: { ids: idsOf(batch.filter(isTicked)), change: changeSelection },
    setTicked(photo, isWanted) {
      if (hasPrint(photo)) toast.error(NEEDED_FOR_PRINT);
      else
        setChanges({
          ...changes,
          [photo.id]: { isTicked: isWanted, wasInCart: Boolean(lineOf(photo)) },
        });
    },
    buy(alsoPhoto) {
      const wanted = forSale.filter((photo) => ticked.includes(photo) || photo === alsoPhoto);
      if (wanted.length === 0) return;
      fill.mutate(wanted, {
        onSuccess() {
          // From here on, the ticks follow the cart.
          const unticked = forSale.map(({ id }) => [id, { isTicked: false, wasInCart: false }]);
          setChanges({ ...changes, ...Object.fromEntries(unticked) });
          onFilled();
        },
      });
    },
    isBuying: fill.isPending,
  };
}
