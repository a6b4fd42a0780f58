"use client";

import { UserPlusIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button, SmallButton } from "@/components/ui/button";
import { ModalActions } from "@/components/ui/modal";
import { ModalFoot } from "@/components/ui/modal-foot";
import { Notice } from "@/components/ui/notice";
import { Loading } from "@/components/ui/page-states";
import { BareTickBox } from "@/components/ui/tick-box";
import { addressLines, EMPTY_RECIPIENT, recipientKey } from "@/lib/domain/prints/recipient";
import { AddressStep } from "./address-step";
import type { Recipients } from "./use-recipients";

interface RecipientsStepProps {
  recipients: Recipients;
  isLoading: boolean;
  cancelButton: ReactNode;
  onBack(): void;
  onNext(): void;
}

function RecipientList({
  recipients: { listed, ticked, tick },
}: Pick<RecipientsStepProps, "recipients">): ReactElement {
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="mb-2 text-lg">Tick everyone who gets these prints.</legend>
      {listed.map((recipient) => {
        const key = recipientKey(recipient);
        const rest = ticked.filter((other) => recipientKey(other) !== key);
        const [name, ...address] = addressLines(recipient);
        return (
          <label
            key={key}
            className="card has-checked:border-brand flex cursor-pointer items-center gap-3 border-2 p-3 sm:p-3"
          >
            <BareTickBox
              checked={rest.length < ticked.length}
              onTick={(isOn) => tick(isOn ? [...rest, recipient] : rest)}
            />
            <span className="min-w-0">
              <strong className="block">{name}</strong>
              <span className="text-muted text-sm">{address.join(", ")}</span>
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}

export function RecipientsStep({
  recipients,
  isLoading,
  cancelButton,
  onBack,
  onNext,
}: RecipientsStepProps): ReactElement {
  const { listed, ticked, entered, typed, startTyping } = recipients;
  const [hasTriedWithNone, setHasTriedWithNone] = useState(false);
  const waysBack = (
    <>
      {cancelButton}
      <Button variant="secondary" onClick={onBack}>
        Back
      </Button>
    </>
  );

  if (isLoading) return <Loading />;
  return (
    <>
      {listed.length > 0 && <RecipientList recipients={recipients} />}
      {typed && listed.length > 0 && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h4 className="text-lg font-semibold">A new address</h4>
          <SmallButton onClick={() => startTyping(null)}>Leave It Out</SmallButton>
        </div>
      )}
      {typed ? (
        <AddressStep
          key={entered.length}
          typed={typed}
          recipients={recipients}
          otherActions={waysBack}
          onNext={onNext}
        />
      ) : (
        <>
          <Button
            variant="secondary"
            className="shrink-0"
            onClick={() => startTyping(EMPTY_RECIPIENT)}
          >
            <UserPlusIcon /> Add a New Address
          </Button>
          <ModalFoot>
            {hasTriedWithNone && ticked.length === 0 && (
              <Notice tone="bad">Please tick at least one recipient</Notice>
            )}
            <ModalActions>
              {waysBack}
              <Button onClick={() => (ticked.length > 0 ? onNext() : setHasTriedWithNone(true))}>
                Next
              </Button>
            </ModalActions>
          </ModalFoot>
        </>
      )}
    </>
  );
}
