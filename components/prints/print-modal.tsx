"use client";

import { type ReactElement, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { CancelButton, Modal, ModalActions } from "@/components/ui/modal";
import { ModalFoot } from "@/components/ui/modal-foot";
import { Notice } from "@/components/ui/notice";
import { usePrices } from "@/lib/client/cart/price-queries";
import { useLayer } from "@/lib/client/guards/use-layer";
import { messageOf } from "@/lib/domain/errors";
import { formatCents } from "@/lib/domain/money/money";
import { sum } from "@/lib/domain/numbers";
import { countOf } from "@/lib/domain/plural";
import { bestToPrint } from "@/lib/domain/prints/best-option";
import type { PrintKind } from "@/lib/domain/prints/catalogue";
import { askForCardEmail, lacksCardEmail } from "@/lib/domain/prints/plan-parcel";
import type { ResultOption } from "@/lib/domain/results/options";
import { priceOfLine, type PrintablePhoto, subjectOf } from "./print-choices";
import { PrintSummary } from "./print-summary";
import { PrintsAdded } from "./prints-added";
import { RecipientsStep } from "./recipients-step";
import { SizeStep } from "./size-step";
import { useAddingPrints } from "./use-adding-prints";
import { usePrintLines } from "./use-print-lines";
import { useRecipients } from "./use-recipients";

const STEP_TITLES = ["Choose sizes and quantities", "Shipping information", "Order summary"];

interface PrintModalProps {
  photo: PrintablePhoto;
  /** The option whose Print button was pressed. Without one, that which prints best. */
  option?: ResultOption;
  firstKind?: PrintKind;
  onClose(): void;
}

function StepHeading({ step }: { step: number }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that was pressed is gone, so the focus starts again from the top of the new step.
  useEffect(() => heading.current?.focus(), [step]);
  return (
    <h3
      ref={heading}
      tabIndex={-1}
      className="scroll-mt-24 font-sans text-base outline-none sm:text-lg"
    >
      Step {step} of 3: {STEP_TITLES[step - 1]}
    </h3>
  );
}

export function PrintModal(props: PrintModalProps): ReactElement {
  const { photo, firstKind = "paper", onClose } = props;
  const prices = usePrices();
  const [step, setStep] = useState(1);
  const [option, setOption] = useState(props.option ?? bestToPrint(photo));
  const [hasTriedWithNone, setHasTriedWithNone] = useState(false);
  const [hasTriedToAdd, setHasTriedToAdd] = useState(false);
  const { adding, abandon, cartBefore, isCartLoading } = useAddingPrints();
  const recipients = useRecipients(cartBefore?.printItems ?? []);
  const { parcels } = recipients;

  const subject = subjectOf(photo, option);
  const lines = usePrintLines(subject.size, firstKind);
  const { chosen } = lines;

  useLayer({ onBack: () => adding.isPending || setStep(step - 1) }, step > 1 && !adding.isSuccess);

  const sizes = useRef<HTMLDivElement>(null);
  const showSizes = (): void => sizes.current?.scrollIntoView();

  function leaveSizes(): void {
    if (chosen.length > 0) return setStep(2);
    setHasTriedWithNone(true);
    showSizes();
  }

  const unaddressed = parcels.find(lacksCardEmail);
  function addToCart(): void {
    setHasTriedToAdd(true);
    if (unaddressed) return;
    adding.mutate({ photo, option, lines: chosen, parcels }, { onSuccess: recipients.remember });
  }

  function close(): void {
    abandon();
    onClose();
  }

  // On the narrowest phones three buttons do not fit in a row, and Close does the same.
  const cancel = <CancelButton variant="quiet" className="mr-auto px-3 max-[24rem]:hidden" />;

  return (
    <Modal
      title="Order Print"
      onClose={close}
      hasUnsavedWork={!adding.isSuccess && (lines.isTouched || recipients.isTouched)}
      className={step === 1 ? "max-w-4xl" : "max-w-2xl"}
    >
      {adding.isSuccess ? <PrintsAdded onClose={onClose} /> : <StepHeading step={step} />}
      {step === 1 && (
        <>
          <SizeStep
            {...{ photo, option, subject, lines }}
            sizesRef={sizes}
            onShowSizes={showSizes}
            onOptionChange={setOption}
          />
          <ModalFoot>
            {hasTriedWithNone && chosen.length === 0 && (
              <Notice tone="bad">Please select at least one print size and quantity</Notice>
            )}
            {chosen.length > 0 && (
              <p role="status" className="text-sm font-semibold">
                {countOf(sum(chosen.map(({ copies }) => copies)), "print")} for each recipient:{" "}
                {formatCents(sum(chosen.map((line) => priceOfLine(prices, line))))}
              </p>
            )}
            <ModalActions>
              {cancel}
              <Button onClick={leaveSizes}>Next</Button>
            </ModalActions>
          </ModalFoot>
        </>
      )}
      {step === 2 && (
        <RecipientsStep
          recipients={recipients}
          isLoading={isCartLoading || recipients.isLoading}
          cancelButton={cancel}
          onBack={() => setStep(1)}
          onNext={() => setStep(3)}
        />
      )}
      {step === 3 && !adding.isSuccess && (
        <>
          <PrintSummary
            {...{ photo, option, subject, parcels }}
            lines={chosen}
            isPhotoInCart={
              cartBefore?.items.some((item) => item.restorationId === photo.id) ?? false
            }
            onParcelChange={recipients.choose}
          />
          <ModalFoot>
            {hasTriedToAdd && unaddressed && (
              <Notice tone="bad">{askForCardEmail(unaddressed)}</Notice>
            )}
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
          </ModalFoot>
        </>
      )}
    </Modal>
  );
}
