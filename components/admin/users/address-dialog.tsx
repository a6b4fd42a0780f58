"use client";

import type { ReactElement } from "react";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { CancelButton, type Closable, Modal } from "@/components/ui/modal";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { useApiForm } from "@/lib/client/api/use-api-form";
import type { User } from "@/lib/domain/replies/users";
import { addressSchema } from "@/lib/domain/schemas/account";

export function AddressDialog({ user, onClose }: Closable<{ user: User }>): ReactElement {
  const call = useOfficeCall();
  const form = useApiForm({
    schema: addressSchema,
    defaultValues: { email: user.email },
    submit: (body) => call("PATCH /admin/users/{id}/email", { id: user.id, body }).then(onClose),
    failure: "Failed to correct the address",
  });
  return (
    <Modal title="Correct the Address" onClose={onClose}>
      <p>
        The new address gets this account&apos;s photos and receipts. First ask for something that
        only the buyer knows, such as the day and amount of her payment.
      </p>
      <Form form={form} submitLabel="Correct It" otherActions={<CancelButton />}>
        <TextField label="Email" type="email" autoComplete="off" {...form.field("email")} />
      </Form>
    </Modal>
  );
}
