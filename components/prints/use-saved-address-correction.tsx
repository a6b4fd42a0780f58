import { type ReactNode, useState } from "react";
import { TickBox } from "@/components/ui/tick-box";
import { useSaveAddress, useSavedAddress } from "@/lib/client/account/address-queries";
import { type Recipient, recipientKey } from "@/lib/domain/prints/recipient";

interface SavedAddressCorrection {
  tickBox: ReactNode;
  /** A convenience, so its failure must not fail the print's change. */
  save(corrected: Recipient): void;
}

/** A mistake in a print to her own address is in her saved address too. */
export function useSavedAddressCorrection(
  before: Recipient,
  typed: Recipient,
): SavedAddressCorrection {
  const saved = useSavedAddress().data;
  const saveAddress = useSaveAddress();
  const [isWanted, setIsWanted] = useState(true);
  const isOffered =
    saved !== undefined &&
    recipientKey(before) === recipientKey(saved) &&
    recipientKey(typed) !== recipientKey(saved) &&
    typed.recipientName === before.recipientName;

  return {
    tickBox: isOffered && (
      <TickBox
        label="I live here: correct my saved address too"
        checked={isWanted}
        onTick={setIsWanted}
      />
    ),
    save(corrected) {
      if (isOffered && isWanted) saveAddress(corrected).catch(() => {});
    },
  };
}
