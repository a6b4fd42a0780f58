"use client";

import { UserPlusIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { TickBox } from "@/components/ui/tick-box";
import { EMPTY_RECIPIENT, type Recipient } from "@/lib/domain/prints/recipient";
import { recipientSchema } from "@/lib/domain/schemas/cart";
import { AddressForm } from "./address-form";

interface AddressStepProps {
  initial: Recipient;
  /** Null if there is none, or it could not be read. */
  saved: Recipient | null;
  /** Whether the box that makes it the saved address starts ticked. */
  wasDefault: boolean;
  onNext(recipient: Recipient, isDefault: boolean): void;
  onAddAnother(recipient: Recipient, isDefault: boolean): void;
  otherActions(typed: () => Recipient): ReactNode;
}

export function AddressStep(props: AddressStepProps): ReactElement {
  const { initial, saved, wasDefault, onNext, onAddAnother, otherActions } = props;
  const [isDefault, setIsDefault] = useState(wasDefault);
  const [start, setStart] = useState({ address: initial, count: 0 });
  const isFromSaved = saved !== null && start.address.addressLine1 === saved.addressLine1;
  const startFrom = (address: Recipient): void => setStart({ address, count: start.count + 1 });

  function addAnother(form: HTMLFormElement | null): void {
    const typed = recipientSchema.safeParse(form && Object.fromEntries(new FormData(form)));
    if (typed.success) onAddAnother(typed.data, isDefault);
    // The form then marks what is missing.
    else form?.requestSubmit();
  }

  return (
    <>
      {saved && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p className="text-muted">
            {isFromSaved ? "We have filled in your saved address." : "Who gets the prints?"}
          </p>
          <Button
            variant="secondary"
            size="small"
            onClick={() => startFrom(isFromSaved ? EMPTY_RECIPIENT : saved)}
          >
            {isFromSaved ? "Send to Someone Else" : "Use My Saved Address"}
          </Button>
        </div>
      )}
      <AddressForm
        key={start.count}
        initial={start.address}
        borrowedFrom={saved}
        submitLabel="Next"
        onSubmit={async (address) => onNext(address, isDefault)}
        otherActions={otherActions}
      >
        {saved && (
          <TickBox
            label="Make this my saved address"
            checked={isDefault}
            onChange={(event) => setIsDefault(event.target.checked)}
          />
        )}
        <Button variant="secondary" onClick={(event) => addAnother(event.currentTarget.form)}>
          <UserPlusIcon /> Add Another Recipient
        </Button>
      </AddressForm>
    </>
  );
}
