"use client";

import { UserPlusIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button, SmallButton } from "@/components/ui/button";
import { TickBox } from "@/components/ui/tick-box";
import { EMPTY_RECIPIENT, type Recipient } from "@/lib/domain/prints/recipient";
import { recipientSchema } from "@/lib/domain/schemas/cart";
import { AddressForm } from "./address-form";
import type { Recipients } from "./use-recipients";

interface AddressStepProps {
  typed: Recipient;
  recipients: Recipients;
  otherActions: ReactNode;
  onNext(): void;
}

export function AddressStep(props: AddressStepProps): ReactElement {
  const { typed, recipients, otherActions, onNext } = props;
  const { saved } = recipients;
  const [start, setStart] = useState({ address: typed, count: 0 });
  const isFromSaved = saved !== null && start.address.addressLine1 === saved.addressLine1;

  function startFrom(address: Recipient): void {
    setStart({ address, count: start.count + 1 });
    recipients.startTyping(address);
  }

  function addAnother(form: HTMLFormElement | null): void {
    const checked = recipientSchema.safeParse(typed);
    if (checked.success) recipients.list(checked.data);
    // The form then marks what is missing.
    else form?.requestSubmit();
  }

  async function goOn(address: Recipient): Promise<void> {
    recipients.type(address);
    onNext();
  }

  return (
    <>
      {!saved && recipients.listed.length === 0 && (
        <p className="text-muted">
          Who is it for? For a gift, give the name and address of the person who gets it.
        </p>
      )}
      {saved && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p className="text-muted">
            {isFromSaved ? "We have filled in your saved address." : "Who is it for?"}
          </p>
          <SmallButton onClick={() => startFrom(isFromSaved ? EMPTY_RECIPIENT : saved)}>
            {isFromSaved ? "Send to Someone Else" : "Use My Saved Address"}
          </SmallButton>
        </div>
      )}
      <AddressForm
        key={start.count}
        initial={start.address}
        borrowedFrom={saved}
        submitLabel="Next"
        onChange={recipients.type}
        onSubmit={goOn}
        otherActions={otherActions}
      >
        <TickBox
          label="I live here: make this my saved address"
          checked={recipients.isTypedOwn}
          onTick={recipients.setTypedOwn}
        />
        <Button variant="secondary" onClick={(event) => addAnother(event.currentTarget.form)}>
          <UserPlusIcon /> Add Another Recipient
        </Button>
      </AddressForm>
    </>
  );
}
