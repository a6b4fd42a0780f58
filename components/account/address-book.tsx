"use client";

import { type ReactElement, useState } from "react";
import { AddressForm } from "@/components/prints/address-form";
import { Button, SmallButton } from "@/components/ui/button";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import { Modal } from "@/components/ui/modal";
import { QueryView } from "@/components/ui/query-view";
import { useAddressBook, useAddressBookChanges } from "@/lib/client/account/address-queries";
import {
  addressLines,
  EMPTY_RECIPIENT,
  type Recipient,
  recipientKey,
  recipientOf,
} from "@/lib/domain/prints/recipient";
import { withAddressChanges } from "@/lib/domain/prints/recipient-changes";
import type { AddressEntry } from "@/lib/domain/replies/cart";
import { AccountSection } from "./account-section";

export function AddressBook(): ReactElement {
  const book = useAddressBook();
  const { keep, forget } = useAddressBookChanges();
  const [edited, setEdited] = useState<AddressEntry | "new" | null>(null);
  const [removed, setRemoved] = useState<AddressEntry | null>(null);

  async function change(entry: AddressEntry, typed: Recipient): Promise<void> {
    const { data: entries } = await book.refetch({ throwOnError: true });
    const address = withAddressChanges(
      entries?.find(({ id }) => id === entry.id),
      entry,
      typed,
    );
    await keep(address);
    if (recipientKey(entry) !== recipientKey(address)) await forget(entry.id);
  }

  async function save(typed: Recipient): Promise<void> {
    await (edited && edited !== "new" ? change(edited, typed) : keep(typed));
    setEdited(null);
  }

  return (
    <AccountSection title="Address book">
      <p className="text-muted">
        Everyone you have sent prints to. Tick them when you order again.
      </p>
      <QueryView query={book} errorTitle="Error Loading Your Address Book">
        {(entries) => (
          <ul className="divide-line divide-y">
            {entries.map((entry) => (
              <li key={entry.id} className="flex flex-wrap items-center justify-end gap-2 py-2">
                <p className="min-w-0 grow basis-56">{addressLines(entry).join(", ")}</p>
                <SmallButton
                  aria-label={`Edit ${entry.recipientName}`}
                  onClick={() => setEdited(entry)}
                >
                  Edit
                </SmallButton>
                <SmallButton
                  variant="quiet"
                  aria-label={`Remove ${entry.recipientName}`}
                  onClick={() => setRemoved(entry)}
                >
                  Remove
                </SmallButton>
              </li>
            ))}
          </ul>
        )}
      </QueryView>
      <Button variant="secondary" onClick={() => setEdited("new")}>
        Add an Address
      </Button>
      {edited && (
        <Modal
          title={edited === "new" ? "Add an Address" : "Edit Address"}
          onClose={() => setEdited(null)}
        >
          <AddressForm
            initial={edited === "new" ? EMPTY_RECIPIENT : recipientOf(edited)}
            submitLabel="Save to Address Book"
            onSubmit={save}
          />
        </Modal>
      )}
      {removed && (
        <ConfirmModal
          title="Remove Address"
          confirmLabel="Remove"
          onConfirm={() => forget(removed.id)}
          onClose={() => setRemoved(null)}
        >
          Remove {removed.recipientName} from your address book? Prints that you have ordered still
          go there.
        </ConfirmModal>
      )}
    </AccountSection>
  );
}
