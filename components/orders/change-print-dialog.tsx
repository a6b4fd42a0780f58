"use client";

import { useQueryClient } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { AddressForm } from "@/components/prints/address-form";
import { CropControls } from "@/components/prints/look-controls";
import type { PrintLook } from "@/components/prints/print-choices";
import { PrintMockup } from "@/components/prints/print-mockup";
import { useSavedAddressCorrection } from "@/components/prints/use-saved-address-correction";
import { CancelButton, Modal } from "@/components/ui/modal";
import { api } from "@/lib/client/api/api";
import { ORDERS_KEY } from "@/lib/client/cart/order-queries";
import type { Recipient } from "@/lib/domain/prints/recipient";
import type { Size } from "@/lib/domain/size";

interface ChangePrintDialogProps {
  lineId: string;
  subject: { src: string; size: Size };
  initialLook: PrintLook;
  recipient: Recipient;
  onClose(): void;
}

export function ChangePrintDialog({
  lineId,
  subject,
  initialLook,
  recipient,
  onClose,
}: ChangePrintDialogProps): ReactElement {
  const queryClient = useQueryClient();
  const [look, setLook] = useState(initialLook);
  const [typed, setTyped] = useState(recipient);
  const correction = useSavedAddressCorrection(recipient, typed);
  const changeLook = (change: Partial<PrintLook>): void => setLook({ ...look, ...change });

  async function send(address: Recipient): Promise<void> {
    const { fit, cropPosition } = look;
    await api("PUT /orders/prints/{id}", {
      id: lineId,
      body: { fit, cropPosition, recipient: address },
    });
    correction.save(address);
    onClose();
    await queryClient.invalidateQueries({ queryKey: ORDERS_KEY });
  }

  return (
    <Modal
      title="Change Print"
      onClose={onClose}
      hasUnsavedWork={
        look.fit !== initialLook.fit || look.cropPosition !== initialLook.cropPosition
      }
      className="max-w-2xl"
    >
      <p className="text-muted">
        For an hour after payment we can ask the lab to take a change. If it has already started, we
        will email you. The address applies to every print in this parcel.
      </p>
      <PrintMockup
        subject={subject}
        look={look}
        onMove={(cropPosition) => changeLook({ cropPosition })}
        className="w-56 self-center"
      />
      <CropControls size={subject.size} look={look} onChange={changeLook} />
      <AddressForm
        initial={recipient}
        submitLabel="Send to the Lab"
        onChange={setTyped}
        onSubmit={send}
        otherActions={<CancelButton />}
      >
        {correction.tickBox}
      </AddressForm>
    </Modal>
  );
}
