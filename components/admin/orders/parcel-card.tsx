"use client";

import { type ReactElement, useState } from "react";
import { Facts } from "@/components/admin/parts/panel";
import { ParcelStatus } from "@/components/orders/parcel-status";
import { AddressForm } from "@/components/prints/address-form";
import { SmallButton } from "@/components/ui/button";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import { CancelButton, type Closable, Modal } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { formatDollars } from "@/lib/domain/money/money";
import { EMPTY_RECIPIENT } from "@/lib/domain/prints/recipient";
import type { AdminParcel, PrintAction } from "@/lib/domain/replies/admin-records";

const ACTION_LABELS: Record<PrintAction, string> = {
  retry: "Retry",
  cancel: "Cancel Prints",
  reprint: "Reprint",
};

interface ParcelProps {
  parcel: AdminParcel;
  /** In dollars. */
  cost: number;
}

function PrintDialog({
  parcel,
  cost,
  action,
  onClose,
}: Closable<ParcelProps & { action: PrintAction }>): ReactElement {
  const call = useOfficeCall();
  const { id } = parcel;
  if (action === "cancel") {
    return (
      <ConfirmModal
        title="Cancel Prints"
        confirmLabel="Cancel and Refund"
        onConfirm={() => call("POST /admin/prints/{id}/cancel", { id })}
        onClose={onClose}
      >
        {formatDollars(cost)} is refunded once the lab has agreed. It can cancel only prints that it
        has not started on.
      </ConfirmModal>
    );
  }
  return (
    <Modal title={action === "retry" ? "Send to the Lab Again" : "Reprint"} onClose={onClose}>
      <p>The customer pays nothing more. Correct the address if that was the trouble.</p>
      <AddressForm
        initial={parcel.recipient ?? EMPTY_RECIPIENT}
        submitLabel="Send to the Lab"
        onSubmit={(recipient) =>
          call(`POST /admin/prints/{id}/${action}`, { id, body: { recipient } }).then(onClose)
        }
        otherActions={<CancelButton />}
      />
    </Modal>
  );
}

export function ParcelCard({ parcel, cost }: ParcelProps): ReactElement {
  const [action, setAction] = useState<PrintAction | null>(null);
  return (
    <li className="space-y-3">
      <ParcelStatus parcel={parcel} />
      {parcel.problem && <Notice tone="bad">{parcel.problem}</Notice>}
      {parcel.isCancelRequested && <Notice>The lab is being asked to cancel.</Notice>}
      <Facts
        facts={{
          "Lab's order": parcel.labOrderId,
          Attempt: parcel.attempt,
          Contact: parcel.recipient?.recipientEmail,
        }}
      />
      <div className="flex flex-wrap gap-2">
        {parcel.actions.map((choice) => (
          <SmallButton key={choice} onClick={() => setAction(choice)}>
            {ACTION_LABELS[choice]}
          </SmallButton>
        ))}
      </div>
      {action && (
        <PrintDialog parcel={parcel} cost={cost} action={action} onClose={() => setAction(null)} />
      )}
    </li>
  );
}
