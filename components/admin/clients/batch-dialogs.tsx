"use client";

import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { AmountField, readNumber, readText } from "@/components/admin/money/amount-field";
import { OfficeForm } from "@/components/admin/money/office-form";
import { Button } from "@/components/ui/button";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import { EmailField } from "@/components/ui/fields";
import { CancelButton, type Closable, Modal, ModalActions } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { useClientCall } from "@/lib/client/admin/client-calls";
import { api } from "@/lib/client/api/api";
import { toast } from "@/lib/client/ui/toast";
import type { ClientBatchDetails } from "@/lib/domain/replies/clients";
import { addressSchema } from "@/lib/domain/schemas/account";
import { clientPriceSchema, newClientBatchSchema } from "@/lib/domain/schemas/clients";
import { CLIENT_LINK_DAYS } from "@/lib/domain/users/clients";

export type BatchDialogProps = Closable<{ batch: ClientBatchDetails }>;

function PriceField({ price }: { price?: number | null }): ReactElement {
  return (
    <AmountField
      label="Dollars per photo"
      name="price"
      hint="It replaces the list price and the batch discount. Leave it empty to keep those."
      amount={price}
    />
  );
}

export function NewBatchDialog({ onClose }: { onClose(): void }): ReactElement {
  const call = useClientCall();
  const router = useRouter();
  return (
    <Modal title="New Batch for a Client" onClose={onClose}>
      <OfficeForm
        schema={newClientBatchSchema}
        read={(form) => ({ email: readText(form, "email"), price: readNumber(form, "price") })}
        save={async (body) => {
          const { id } = await call("POST /admin/clients", { body });
          router.push(`/admin/clients/${id}`);
        }}
        submitLabel="Start the Batch"
        otherActions={<CancelButton />}
      >
        <EmailField
          label="Client's email"
          name="email"
          autoComplete="off"
          hint="Nothing is mailed until you send the batch."
        />
        <PriceField />
      </OfficeForm>
    </Modal>
  );
}

export function PriceDialog({ batch: { id, price }, onClose }: BatchDialogProps): ReactElement {
  const call = useClientCall();
  return (
    <Modal title="Set the Price" onClose={onClose}>
      <p>Photos that are paid for keep their price. A checkout that is open starts afresh.</p>
      <OfficeForm
        schema={clientPriceSchema}
        read={(form) => ({ price: readNumber(form, "price") })}
        save={(body) => call("PUT /admin/clients/{id}/price", { id, body }).then(onClose)}
        submitLabel="Save Price"
        otherActions={<CancelButton />}
      >
        <PriceField price={price} />
      </OfficeForm>
    </Modal>
  );
}

export function AddressDialog({
  batch: { id, email, sentAt },
  onClose,
}: BatchDialogProps): ReactElement {
  const call = useClientCall();
  return (
    <Modal title="Correct the Address" onClose={onClose}>
      {sentAt && (
        <p>The photos come back to you and the old link ends. Then send the batch again.</p>
      )}
      <OfficeForm
        schema={addressSchema}
        read={(form) => ({ email: readText(form, "email") })}
        save={(body) => call("PUT /admin/clients/{id}/email", { id, body }).then(onClose)}
        submitLabel="Correct It"
        otherActions={<CancelButton />}
      >
        <EmailField label="Client's email" name="email" autoComplete="off" defaultValue={email} />
      </OfficeForm>
    </Modal>
  );
}

export function SendDialog({ batch, onClose }: BatchDialogProps): ReactElement {
  const call = useClientCall();
  const { id, email, unsentCount, hasUnprovedAccount } = batch;
  const sending = useMutation({
    mutationFn: () => call("POST /admin/clients/{id}/send", { id, body: { expectedEmail: email } }),
    onSuccess() {
      toast.success("The link is on its way.");
      onClose();
    },
  });
  return (
    <Modal title="Send the Link" onClose={onClose}>
      <p>Please check the address:</p>
      <p className="text-xl font-semibold wrap-anywhere">{email}</p>
      <p>
        {unsentCount > 0 && "The photos move to her account, and you can no longer touch them up. "}
        The link signs her in, so only she gets it. It works for {CLIENT_LINK_DAYS} days.
      </p>
      {hasUnprovedAccount && unsentCount > 0 && (
        <Notice tone="warn">
          This address has an account, but has never been confirmed. Whoever made that account sees
          the photos too, until the link is opened. If in doubt, ask your client whether it is hers.
        </Notice>
      )}
      {sending.error && <Notice tone="bad">{sending.error.message}</Notice>}
      <ModalActions>
        <CancelButton />
        <Button runs={sending}>Send Now</Button>
      </ModalActions>
    </Modal>
  );
}

export function TakeBackDialog({ batch: { id }, onClose }: BatchDialogProps): ReactElement {
  const call = useClientCall();
  return (
    <ConfirmModal
      title="Take the Batch Back"
      confirmLabel="Take It Back"
      onConfirm={() => call("POST /admin/clients/{id}/take-back", { id })}
      onClose={onClose}
    >
      The photos leave the client&apos;s account, cart and albums, and her link ends. You can touch
      them up and send them again.
    </ConfirmModal>
  );
}

export function DeleteDialog({ batch: { id }, onClose }: BatchDialogProps): ReactElement {
  const router = useRouter();
  return (
    <ConfirmModal
      title="Delete the Batch"
      confirmLabel="Delete It"
      onConfirm={() =>
        api("DELETE /admin/clients/{id}", { id }).then(() => router.replace("/admin/clients"))
      }
      onClose={onClose}
    >
      The address and the price are forgotten. The photos stay in your History, where you can delete
      them.
    </ConfirmModal>
  );
}
