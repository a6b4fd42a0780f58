import type { UseMutationResult } from "@tanstack/react-query";
import { useRef, useState } from "react";
import {
  addPhotosToCart,
  removeFromCart,
  sendUntilAnswered,
  useCart,
  useCartChange,
} from "@/lib/client/cart/cart-queries";
import { toast } from "@/lib/client/ui/toast";
import { addresseeOf, type PlannedParcel } from "@/lib/domain/prints/plan-parcel";
import { recipientKey } from "@/lib/domain/prints/recipient";
import type { Cart } from "@/lib/domain/replies/cart";
import type { ResultOption } from "@/lib/domain/results/options";
import type { PrintablePhoto, PrintLine } from "./print-choices";

export interface PrintChoices {
  photo: PrintablePhoto;
  option: ResultOption;
  lines: PrintLine[];
  parcels: PlannedParcel[];
}

interface AddingPrints {
  adding: UseMutationResult<unknown, Error, PrintChoices>;
  /** Without what an attempt of this form has put there. */
  cartBefore: Cart | undefined;
  isCartLoading: boolean;
  /** Takes out whatever an unfinished attempt has put into the cart. */
  abandon(): void;
}

/** Each size for each recipient keeps one line id, so that every attempt replaces what an earlier one left. */
export function useAddingPrints(): AddingPrints {
  const lineIds = useRef(new Map<string, string>());
  const cart = useCart();
  const [cartAtFirstAttempt, setCartAtFirstAttempt] = useState<Cart>();
  const cartBefore = cartAtFirstAttempt ?? cart.data;

  async function removeAllBut(keptKeys: string[]): Promise<void> {
    for (const [key, id] of lineIds.current)
      if (!keptKeys.includes(key)) await removeFromCart("print", id);
  }

  const adding = useCartChange(async ({ photo, option, lines, parcels }: PrintChoices) => {
    setCartAtFirstAttempt(cartBefore);
    const prints = parcels.flatMap((parcel) =>
      lines.map(({ sku, ...line }) => ({
        key: `${sku} ${recipientKey(parcel.recipient)}`,
        // Unless she has written one, the parcel's card is left alone.
        print: {
          ...line,
          ...addresseeOf(parcel),
          productSku: sku,
          delivery: parcel.delivery,
          neededBy: parcel.neededBy,
          gift: parcel.choices.gift,
        },
      })),
    );
    await removeAllBut(prints.map(({ key }) => key));
    if (!photo.isPaid) await addPhotosToCart([photo]);
    for (const { key, print } of prints) {
      const id = lineIds.current.get(key) ?? crypto.randomUUID();
      lineIds.current.set(key, id);
      await sendUntilAnswered("POST /cart/print", {
        body: { id, restorationId: photo.id, option, ...print },
      });
    }
  });

  const clearing = useCartChange<void>(
    () => removeAllBut([]),
    () => toast.error("Some of these prints may still be in your cart. Please check it."),
  );

  return {
    adding,
    cartBefore,
    isCartLoading: cart.isPending,
    abandon() {
      if (!adding.isIdle && !adding.isSuccess) clearing.mutate();
    },
  };
}
