"use client";

import type { ReactElement } from "react";
import { EmailField, PasswordField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { CancelButton, type Closable, Modal } from "@/components/ui/modal";
import { api } from "@/lib/client/api/api";
import { useUser } from "@/lib/client/ui/shop-context";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { changeEmailSchema } from "@/lib/domain/schemas/account";

export function ChangeEmailModal({
  onSent,
  onClose,
}: Closable<{ onSent(newEmail: string): void }>): ReactElement {
  const { hasPassword, provider } = useUser();
  const form = useApiForm({
    schema: changeEmailSchema,
    async submit(change) {
      await api("PUT /auth/change-email", { body: change });
      onSent(change.newEmail);
      onClose();
    },
    failure: "The link could not be sent",
  });
  return (
    <Modal title="Change Your Email Address" onClose={onClose}>
      <p>
        We send a link to the new address, and nothing changes until you open it.
        {provider === "google" && " You can still sign in with the same Google account."}
      </p>
      <Form form={form} submitLabel="Send the Link" otherActions={<CancelButton />}>
        <EmailField label="New email address" {...form.field("newEmail")} />
        {hasPassword && <PasswordField label="Your password" {...form.field("currentPassword")} />}
      </Form>
    </Modal>
  );
}
