import type { UseMutationResult } from "@tanstack/react-query";
import { useRef } from "react";
import {
  addPhotosToCart,
  removeFromCart,
  sendUntilAnswered,
  useCartChange,
} from "@/lib/client/cart-queries";
import { toast } from "@/lib/client/toast";
import { recipientKey } from "@/lib/domain/prints/recipient";
import type { ResultOption } from "@/lib/domain/restorations";
import type { ChosenParcel, PrintablePhoto, PrintLine } from "./print-choices";

interface PrintChoices {
  photo: PrintablePhoto;
  option: ResultOption;
  lines: PrintLine[];
  parcels: ChosenParcel[];
}

interface AddingPrints {
  adding: UseMutationResult<unknown, Error, PrintChoices>;
  /** Takes out whatever an unfinished attempt has put into the cart. */
  abandon(): void;
}

/** Each size for each recipient keeps one line id, so that every attempt replaces what an earlier one left. */
export function useAddingPrints(): AddingPrints {
  const lineIds = useRef(new Map<string, string>());

  async function removeAllBut(keptKeys: string[]): Promise<void> {
    for (const [key, id] of lineIds.current)
      if (!keptKeys.includes(key)) await removeFromCart("print", id);
  }

  const adding = useCartChange(async ({ photo, option, lines, parcels }: PrintChoices) => {
    const prints = parcels.flatMap(({ recipient, delivery, gift }) =>
      lines.map(({ sku, ...line }) => ({
        key: `${sku} ${recipientKey(recipient)}`,
        // Without a message of its own, it leaves that of other prints in its parcel alone.
        print: {
          ...line,
          ...recipient,
          productSku: sku,
          delivery,
          gift: gift.message ? gift : undefined,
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
    abandon() {
      if (!adding.isIdle && !adding.isSuccess) clearing.mutate();
    },
  };
}
