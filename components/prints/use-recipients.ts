import { useState } from "react";
import {
  useAddressBook,
  useSaveAddress,
  useSavedAddress,
} from "@/lib/client/account/address-queries";
import {
  type ParcelChoices,
  type PlannedParcel,
  planParcel,
  type PrintInCart,
} from "@/lib/domain/prints/plan-parcel";
import {
  EMPTY_RECIPIENT,
  type Recipient,
  recipientKey,
  recipientOf,
  withoutRepeats,
} from "@/lib/domain/prints/recipient";

/** The address in the form goes by this key, so its choices outlast any correction. */
const TYPED = "typed";

interface Choice {
  ticked: Recipient[];
  /** Typed during this order, and listed from then on even if unticked. */
  entered: Recipient[];
  /** What stands in the address form. Null while it is closed. */
  typed: Recipient | null;
  /** The key of the address that the customer has said is her own. */
  ownKey: string | null;
  parcelChoices: Partial<Record<string, ParcelChoices>>;
}

export interface Recipients extends Pick<Choice, "ticked" | "entered" | "typed"> {
  isLoading: boolean;
  isTouched: boolean;
  isTypedOwn: boolean;
  saved: Recipient | null;
  listed: Recipient[];
  parcels: PlannedParcel[];
  tick(recipients: Recipient[]): void;
  type(address: Recipient): void;
  /** Fills the form with another person's address, or with null closes it. */
  startTyping(address: Recipient | null): void;
  setTypedOwn(isOwn: boolean): void;
  /** Moves the form's address to the list, and empties the form. */
  list(address: Recipient): void;
  choose(recipient: Recipient, choices: ParcelChoices): void;
  /** Saves her own address for the next order. It is a convenience, so its failure must not fail this one. */
  remember(): void;
}

/** With an address book the step opens on its list, and without one on the form. */
export function useRecipients(inCart: PrintInCart[]): Recipients {
  const savedAddress = useSavedAddress();
  const book = useAddressBook();
  const saveAddress = useSaveAddress();
  const [made, setMade] = useState<Choice | null>(null);

  const saved = savedAddress.data?.addressLine1 ? savedAddress.data : null;
  // Those in the cart enter the book only once they are paid for.
  const others = [...inCart, ...(book.data ?? [])]
    .map(recipientOf)
    .filter((entry) => !saved || recipientKey(entry) !== recipientKey(saved));
  const known = others.length > 0 ? [...(saved ? [saved] : []), ...others] : [];
  const choice = made ?? {
    ticked: [],
    entered: [],
    typed: known.length > 0 ? null : (saved ?? EMPTY_RECIPIENT),
    ownKey: null,
    parcelChoices: {},
  };
  const change = (changed: Partial<Choice>): void => setMade({ ...choice, ...changed });
  const { ticked, entered, typed, ownKey, parcelChoices } = choice;
  const listed = withoutRepeats([...known, ...entered]);
  const chosen = withoutRepeats([...ticked, ...(typed ? [typed] : [])]);
  const keyOf = (recipient: Recipient): string =>
    recipient === typed ? TYPED : recipientKey(recipient);

  /** A listed address is corrected by unticking it and typing it again. */
  function choicesOf(recipient: Recipient): ParcelChoices {
    const isLeftOut = (entry: Recipient): boolean =>
      ticked.every((other) => recipientKey(other) !== recipientKey(entry));
    const replaced = listed.filter(
      (entry) => entry.recipientName === recipient.recipientName && isLeftOut(entry),
    );
    const keys = [keyOf(recipient), ...[recipient, ...replaced].map(recipientKey)];
    return keys.map((key) => parcelChoices[key]).find(Boolean) ?? {};
  }

  function list(address: Recipient): void {
    const key = recipientKey(address);
    const { [TYPED]: ofTyped, ...ofListed } = parcelChoices;
    change({
      ticked: [...ticked, address],
      entered: [...entered, address],
      typed: EMPTY_RECIPIENT,
      ownKey: ownKey === TYPED ? key : ownKey,
      parcelChoices: { ...ofListed, [key]: ofTyped ?? ofListed[key] },
    });
  }

  return {
    ...{ ticked, entered, typed, saved, listed, list },
    isLoading: savedAddress.isPending || book.isPending,
    isTouched: made !== null,
    isTypedOwn: ownKey === TYPED,
    parcels: chosen.map((recipient) => planParcel(recipient, choicesOf(recipient), inCart)),
    tick: (recipients) => change({ ticked: recipients }),
    type: (address) => change({ typed: address }),
    startTyping: (address) =>
      change({
        typed: address,
        ownKey: ownKey === TYPED ? null : ownKey,
        parcelChoices: { ...parcelChoices, [TYPED]: undefined },
      }),
    setTypedOwn: (isOwn) => change({ ownKey: isOwn ? TYPED : null }),
    choose: (recipient, choices) =>
      change({ parcelChoices: { ...parcelChoices, [keyOf(recipient)]: choices } }),
    remember() {
      const own = [typed, ...listed].find((address) => address && keyOf(address) === ownKey);
      if (own) saveAddress(own).catch(() => {});
    },
  };
}
