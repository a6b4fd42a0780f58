"use client";

import { type ReactElement, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Modal, ModalActions, ModalFoot } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { Loading } from "@/components/ui/page-states";
import { useSaveAddress, useSavedAddress } from "@/lib/client/address-queries";
import { resultUrl } from "@/lib/client/picture-urls";
import { messageOf } from "@/lib/domain/errors";
import type { PrintSku } from "@/lib/domain/prints/catalogue";
import { detailOf } from "@/lib/domain/prints/layout";
import {
  EMPTY_RECIPIENT,
  type Recipient,
  SHIPPING_COUNTRIES_TEXT,
} from "@/lib/domain/prints/recipient";
import type { Restoration } from "@/lib/domain/replies/photos";
import { OPTION_DETAILS, type ResultOption } from "@/lib/domain/restorations";
import { AddressStep } from "./address-step";
import { NO_PRINTS, type PrintLine } from "./print-choices";
import { PrintSummary } from "./print-summary";
import { PrintsAdded } from "./prints-added";
import { SizeRow } from "./size-row";
import { useAddingPrints } from "./use-adding-prints";

const STEP_TITLES = ["Choose sizes and quantities", "Shipping information", "Order summary"];

interface PrintModalProps {
  photo: Pick<
    Restoration,
    "id" | "width" | "height" | "mode" | "isPaid" | "version" | "resultSizes"
  >;
  option: ResultOption;
  onClose(): void;
}

function StepHeading({ step }: { step: number }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that was pressed is gone, so the focus starts again from the top of the new step.
  useEffect(() => heading.current?.focus(), [step]);
  return (
    <h3 ref={heading} tabIndex={-1} className="scroll-mt-24 font-sans text-lg outline-none">
      Step {step} of 3: {STEP_TITLES[step - 1]}
    </h3>
  );
}

export function PrintModal({ photo, option, onClose }: PrintModalProps): ReactElement {
  const [step, setStep] = useState(1);
  const [lines, setLines] = useState(NO_PRINTS);
  const [hasTriedWithNone, setHasTriedWithNone] = useState(false);
  const [typedRecipient, setRecipient] = useState<Recipient | null>(null);
  const savedAddress = useSavedAddress();
  const saveAddress = useSaveAddress();
  const [replacesSaved, setReplacesSaved] = useState(false);
  const { adding, abandon } = useAddingPrints();

  const size = photo.resultSizes[option] ?? photo;
  const subject = {
    src: resultUrl(photo, option, { size: "thumb" }),
    size,
    detail: detailOf(size, photo),
  };
  const saved = savedAddress.data?.addressLine1 ? savedAddress.data : null;
  const recipient = typedRecipient ?? saved ?? EMPTY_RECIPIENT;
  const chosen = lines.filter((line) => line.copies > 0);
  const changeLine = (sku: PrintSku, change: Partial<PrintLine>): void =>
    setLines((current) =>
      current.map((line) => (line.sku === sku ? { ...line, ...change } : line)),
    );

  function addToCart(): void {
    const isFirstAddress = savedAddress.isSuccess && !saved;
    // Saving the address is a convenience, and its failure must not fail the order.
    const onSuccess = (): void => {
      if (isFirstAddress || replacesSaved) saveAddress(recipient).catch(() => {});
    };
    adding.mutate({ restorationId: photo.id, option, lines: chosen, recipient }, { onSuccess });
  }

  function close(): void {
    abandon();
    onClose();
  }

  const cancel = (
    <Button variant="quiet" className="mr-auto px-3" onClick={close}>
      Cancel
    </Button>
  );

  function goWith(address: Recipient, nextStep: number): void {
    setRecipient(address);
    setStep(nextStep);
  }

  return (
    <Modal
      title="Order Print"
      onClose={close}
      hasUnsavedWork={!adding.isSuccess && (chosen.length > 0 || typedRecipient !== null)}
      className="max-w-2xl"
    >
      {adding.isSuccess ? <PrintsAdded onClose={onClose} /> : <StepHeading step={step} />}

      {step === 1 && (
        <>
          <p className="text-muted">
            You are printing the {OPTION_DETAILS[option].name} version. We ship to{" "}
            {SHIPPING_COUNTRIES_TEXT}.
          </p>
          <ul className="space-y-3">
            {lines.map((line) => (
              <SizeRow
                key={line.sku}
                subject={subject}
                line={line}
                onChange={(change) => changeLine(line.sku, change)}
              />
            ))}
          </ul>
          <ModalFoot>
            {hasTriedWithNone && chosen.length === 0 && (
              <Notice tone="bad">Please select at least one print size and quantity</Notice>
            )}
            <ModalActions>
              {cancel}
              <Button onClick={() => (chosen.length > 0 ? setStep(2) : setHasTriedWithNone(true))}>
                Next
              </Button>
            </ModalActions>
          </ModalFoot>
        </>
      )}

      {step === 2 && savedAddress.isPending && <Loading />}
      {step === 2 && !savedAddress.isPending && (
        <AddressStep
          initial={recipient}
          saved={saved}
          replacesSaved={replacesSaved}
          onReplacesSavedChange={setReplacesSaved}
          onNext={(address) => goWith(address, 3)}
          otherActions={(typed) => (
            <>
              {cancel}
              <Button variant="secondary" onClick={() => goWith(typed(), 1)}>
                Back
              </Button>
            </>
          )}
        />
      )}

      {step === 3 && !adding.isSuccess && (
        <>
          <PrintSummary subject={subject} lines={chosen} recipient={recipient} />
          {adding.error && (
            <Notice tone="bad">{messageOf(adding.error, "Failed to add prints to cart")}</Notice>
          )}
          <ModalActions>
            {cancel}
            <Button variant="secondary" disabled={adding.isPending} onClick={() => setStep(2)}>
              Back
            </Button>
            <Button isBusy={adding.isPending} onClick={addToCart}>
              Add to Cart
            </Button>
          </ModalActions>
        </>
      )}
    </Modal>
  );
}
