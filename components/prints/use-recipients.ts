import { useState } from "react";
import { useAddressBook, useSaveAddress, useSavedAddress } from "@/lib/client/address-queries";
import { useCart } from "@/lib/client/cart-queries";
import {
  EMPTY_RECIPIENT,
  type Recipient,
  recipientKey,
  recipientOf,
  withoutRepeats,
} from "@/lib/domain/prints/recipient";

interface Choice {
  ticked: Recipient[];
  /** Typed during this order, and listed from then on even if unticked. */
  entered: Recipient[];
  /** What stands in the address form. Null while it is closed. */
  typed: Recipient | null;
  /** The customer has asked for it to become her saved address. */
  newDefault: Recipient | null;
}

export interface Recipients extends Choice {
  isLoading: boolean;
  isTouched: boolean;
  saved: Recipient | null;
  listed: Recipient[];
  chosen: Recipient[];
  change(change: Partial<Choice>): void;
  /** Saves an address for the next order. It is a convenience, so its failure must not fail this one. */
  remember(): void;
}

/** With an address book the step opens on its list, and without one on the form. */
export function useRecipients(): Recipients {
  const savedAddress = useSavedAddress();
  const book = useAddressBook();
  const saveAddress = useSaveAddress();
  // They enter the book only once they are paid for.
  const inCart = useCart().data?.printItems ?? [];
  const [made, setMade] = useState<Choice | null>(null);

  const saved = savedAddress.data?.addressLine1 ? savedAddress.data : null;
  const others = [...inCart, ...(book.data ?? [])]
    .map(recipientOf)
    .filter((entry) => !saved || recipientKey(entry) !== recipientKey(saved));
  const known = others.length > 0 ? [...(saved ? [saved] : []), ...others] : [];
  const choice = made ?? {
    ticked: [],
    entered: [],
    typed: known.length > 0 ? null : (saved ?? EMPTY_RECIPIENT),
    newDefault: null,
  };
  const chosen = withoutRepeats([...choice.ticked, ...(choice.typed ? [choice.typed] : [])]);

  return {
    ...choice,
    isLoading: savedAddress.isPending || book.isPending,
    isTouched: made !== null,
    saved,
    listed: withoutRepeats([...known, ...choice.entered]),
    chosen,
    change: (change) => setMade({ ...choice, ...change }),
    remember() {
      const first = savedAddress.isSuccess && !saved ? chosen[0] : null;
      const toSave = choice.newDefault ?? first;
      if (toSave) saveAddress(toSave).catch(() => {});
    },
  };
}
