"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { AddressForm } from "@/components/prints/address-form";
import { Button } from "@/components/ui/button";
import { QueryView } from "@/components/ui/query-view";
import { useSaveAddress, useSavedAddress } from "@/lib/client/account/address-queries";
import { showError, toast } from "@/lib/client/ui/toast";
import { EMPTY_RECIPIENT, type Recipient } from "@/lib/domain/prints/recipient";
import { withAddressChanges } from "@/lib/domain/prints/recipient-changes";
import { AccountSection } from "./account-section";

interface SavedAddressFormProps {
  address: Recipient;
  readLatest(): Promise<Recipient | undefined>;
}

function SavedAddressForm({ address, readLatest }: SavedAddressFormProps): ReactElement {
  const saveAddress = useSaveAddress();
  // Only a save here refills the form, so that news from another window takes nothing typed.
  const [opened, setOpened] = useState(address);
  const forget = useMutation({
    mutationFn: () => saveAddress(null),
    onSuccess: () => setOpened(EMPTY_RECIPIENT),
    onError: showError,
  });

  async function save(edited: Recipient): Promise<void> {
    const merged = withAddressChanges(await readLatest(), opened, edited);
    await saveAddress(merged);
    setOpened(merged);
    toast.success("Your address has been saved.");
  }

  return (
    <AddressForm
      key={JSON.stringify(opened)}
      initial={opened}
      submitLabel="Save Address"
      onSubmit={save}
      otherActions={
        address.recipientName && (
          <Button variant="secondary" onClick={() => forget.mutate()}>
            Forget Address
          </Button>
        )
      }
    />
  );
}

export function AddressSection(): ReactElement {
  const saved = useSavedAddress();
  const readLatest = async (): Promise<Recipient | undefined> =>
    (await saved.refetch({ throwOnError: true })).data;
  return (
    <AccountSection title="Saved address">
      <p className="text-muted">We fill this in when you order prints.</p>
      <QueryView query={saved} errorTitle="Failed to get user profile">
        {(address) => <SavedAddressForm address={address} readLatest={readLatest} />}
      </QueryView>
    </AccountSection>
  );
}
