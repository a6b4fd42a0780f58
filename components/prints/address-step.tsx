"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { EMPTY_RECIPIENT, type Recipient } from "@/lib/domain/prints/recipient";
import { AddressForm } from "./address-form";

interface AddressStepProps {
  initial: Recipient;
  /** Null if there is none, or it could not be read. */
  saved: Recipient | null;
  replacesSaved: boolean;
  onReplacesSavedChange(replacesSaved: boolean): void;
  onNext(recipient: Recipient): void;
  otherActions(typed: () => Recipient): ReactNode;
}

export function AddressStep(props: AddressStepProps): ReactElement {
  const { initial, saved, replacesSaved, onReplacesSavedChange, onNext, otherActions } = props;
  const [start, setStart] = useState({ address: initial, count: 0 });
  const isFromSaved = saved !== null && start.address.addressLine1 === saved.addressLine1;
  const startFrom = (address: Recipient): void => setStart({ address, count: start.count + 1 });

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
        onSubmit={async (address) => onNext(address)}
        otherActions={otherActions}
      >
        {saved && (
          <label className="flex min-h-8 items-center gap-3">
            <input
              type="checkbox"
              className="size-6 shrink-0"
              checked={replacesSaved}
              onChange={(event) => onReplacesSavedChange(event.target.checked)}
            />
            Make this my saved address
          </label>
        )}
      </AddressForm>
    </>
  );
}
