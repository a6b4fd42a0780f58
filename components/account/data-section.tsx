"use client";

import { FolderDownIcon, Trash2Icon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button, ButtonAnchor } from "@/components/ui/button";
import { EmailField, PasswordField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { CancelButton, Modal } from "@/components/ui/modal";
import { api, apiUrl, reloadAt } from "@/lib/client/api/api";
import { useUser } from "@/lib/client/ui/shop-context";
import { dropAllFiles } from "@/lib/client/upload/tray";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { deleteAccountSchema } from "@/lib/domain/schemas/account";
import { AccountSection } from "./account-section";

function DeleteAccountModal({ onClose }: { onClose(): void }): ReactElement {
  const { hasPassword } = useUser();
  const form = useApiForm({
    schema: deleteAccountSchema,
    submit: (request) =>
      api("DELETE /account", { body: request })
        .then(dropAllFiles)
        .then(() => reloadAt("/login?deleted=true")),
    failure: "Your account could not be deleted",
  });
  return (
    <Modal title="Delete Your Account" onClose={onClose}>
      <p>
        This removes all your photos, also those you have paid for, with your name, addresses and
        messages to us. Your family loses whatever you have shared. It cannot be undone. We keep
        only the amounts and dates of your orders.
      </p>
      <Form
        form={form}
        submitLabel="Delete Everything"
        submitVariant="danger"
        otherActions={<CancelButton />}
      >
        {hasPassword ? (
          <PasswordField label="Your password" {...form.field("confirmation")} />
        ) : (
          <EmailField
            label="Your email address"
            autoComplete="off"
            {...form.field("confirmation")}
          />
        )}
      </Form>
    </Modal>
  );
}

export function DataSection(): ReactElement {
  const [isDeleting, setIsDeleting] = useState(false);
  return (
    <AccountSection title="Your data">
      <p className="text-muted">
        The export is one ZIP file with your details, orders, original photos and restorations.
      </p>
      <div className="flex flex-wrap gap-3">
        <ButtonAnchor href={apiUrl("GET /account/export", {})} download variant="secondary">
          <FolderDownIcon /> Export My Data and Photos
        </ButtonAnchor>
        <Button variant="secondary" className="text-bad" onClick={() => setIsDeleting(true)}>
          <Trash2Icon /> Delete My Account
        </Button>
      </div>
      {isDeleting && <DeleteAccountModal onClose={() => setIsDeleting(false)} />}
    </AccountSection>
  );
}
