"use client";

import type { ReactElement } from "react";
import { Options, SelectField, TextAreaField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { CancelButton, type Closable, Modal } from "@/components/ui/modal";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { useApiForm } from "@/lib/client/api/use-api-form";
import type { Restoration } from "@/lib/domain/replies/photos";
import { photoStatusSchema } from "@/lib/domain/schemas/admin";
import { STATUS_CHOICES } from "./labels";

export function StatusDialog({ photo, onClose }: Closable<{ photo: Restoration }>): ReactElement {
  const call = useOfficeCall();
  const form = useApiForm({
    schema: photoStatusSchema,
    defaultValues: { status: photo.status, error: photo.error ?? "" },
    submit: (change) =>
      call("PATCH /admin/restorations/{id}/status", { id: photo.id, body: change }).then(onClose),
    failure: "Failed to update status",
  });
  const restart =
    photo.mode === "ai"
      ? '"Uploaded" and "Processing" restore the photo again.'
      : `"Uploaded" puts the job back in the artists' queue, unclaimed. "Processing" leaves it with its artist.`;
  return (
    <Modal title="Update Status" onClose={onClose}>
      <p>{photo.originalFileName}</p>
      <Form form={form} submitLabel="Update Status" otherActions={<CancelButton />}>
        <SelectField label="Status" hint={restart} {...form.field("status")}>
          <Options choices={STATUS_CHOICES} />
        </SelectField>
        <TextAreaField
          label="Error message"
          rows={2}
          hint={'Kept only with "Error". The customer gets it by email.'}
          {...form.field("error")}
        />
      </Form>
    </Modal>
  );
}
