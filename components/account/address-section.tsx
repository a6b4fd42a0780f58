"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { AddressForm } from "@/components/prints/address-form";
import { Button } from "@/components/ui/button";
import { QueryView } from "@/components/ui/query-view";
import { useSaveAddress, useSavedAddress } from "@/lib/client/address-queries";
import { toast } from "@/lib/client/toast";
import { recipientKey } from "@/lib/domain/prints/recipient";
import { AccountSection } from "./account-section";

export function AddressSection(): ReactElement {
  const saveAddress = useSaveAddress();
  const forget = useMutation({
    mutationFn: () => saveAddress(null),
    onError: (error) => toast.error(error.message),
  });

  return (
    <AccountSection title="Saved address">
      <p className="text-muted">We fill this in when you order prints.</p>
      <QueryView query={useSavedAddress()} errorTitle="Failed to get user profile">
        {(address) => (
          <AddressForm
            key={recipientKey(address)}
            initial={address}
            submitLabel="Save Address"
            onSubmit={(changed) =>
              saveAddress(changed).then(() => toast.success("Your address has been saved."))
            }
            otherActions={() =>
              address.recipientName && (
                <Button variant="secondary" onClick={() => forget.mutate()}>
                  Forget Address
                </Button>
              )
            }
          />
        )}
      </QueryView>
    </AccountSection>
  );
}
