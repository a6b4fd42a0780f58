import type { UseMutationResult } from "@tanstack/react-query";
import { useRef } from "react";
import { removeFromCart, sendUntilAnswered, useCartChange } from "@/lib/client/cart-queries";
import { toast } from "@/lib/client/toast";
import type { PrintSku } from "@/lib/domain/prints/catalogue";
import type { Recipient } from "@/lib/domain/prints/recipient";
import type { ResultOption } from "@/lib/domain/restorations";
import type { PrintLine } from "./print-choices";

interface PrintChoices {
  restorationId: string;
  option: ResultOption;
  lines: PrintLine[];
  recipient: Recipient;
}

interface AddingPrints {
  adding: UseMutationResult<unknown, Error, PrintChoices>;
  /** Takes out whatever an unfinished attempt has put into the cart. */
  abandon(): void;
}

/** Each size keeps one line id, so that every attempt replaces what an earlier one left in the cart. */
export function useAddingPrints(): AddingPrints {
  const lineIds = useRef(new Map<PrintSku, string>());

  async function removeAllBut(kept: PrintLine[]): Promise<void> {
    for (const [sku, id] of lineIds.current)
      if (!kept.some((line) => line.sku === sku)) await removeFromCart("print", id);
  }

  const adding = useCartChange(async ({ lines, recipient, ...picture }: PrintChoices) => {
    await removeAllBut(lines);
    for (const { sku, ...line } of lines) {
      const id = lineIds.current.get(sku) ?? crypto.randomUUID();
      lineIds.current.set(sku, id);
      const print = { id, ...picture, productSku: sku, ...line, ...recipient };
      await sendUntilAnswered("POST /cart/print", { body: print });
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
