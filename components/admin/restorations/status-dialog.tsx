"use client";

import type { ReactElement } from "react";
import { Options, SelectField, TextAreaField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { CancelButton, type Closable, Modal } from "@/components/ui/modal";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { type FieldBinding, useApiForm } from "@/lib/client/api/use-api-form";
import { type Mode, MODES } from "@/lib/domain/photos/photos";
import type { Restoration } from "@/lib/domain/replies/photos";
import { photoStatusSchema } from "@/lib/domain/schemas/admin";
import { MODE_LABELS, STATUS_CHOICES } from "./labels";

const RESTART_HINTS: Record<Mode, string> = {
  ai: '"Uploaded" and "Processing" restore the photo again.',
  human: `"Uploaded" puts the job back in the artists' queue, unclaimed. "Processing" leaves it with its artist.`,
};

interface StatusFieldsProps {
  field(name: "status" | "error"): FieldBinding;
  photos: Restoration[];
}

export function StatusFields({ field, photos }: StatusFieldsProps): ReactElement {
  const modes = MODES.filter((mode) => photos.some((photo) => photo.mode === mode));
  const hints = modes.map((mode) =>
    modes.length > 1 ? `${MODE_LABELS[mode]}: ${RESTART_HINTS[mode]}` : RESTART_HINTS[mode],
  );
  return (
    <>
      <SelectField label="Status" hint={hints.join(" ")} {...field("status")}>
        <Options choices={STATUS_CHOICES} />
      </SelectField>
      <TextAreaField
        label="Error message"
        rows={2}
        hint={'Kept only with "Error". The customer gets it by email.'}
        {...field("error")}
      />
    </>
  );
}

export function StatusDialog({ photo, onClose }: Closable<{ photo: Restoration }>): ReactElement {
  const call = useOfficeCall();
  const form = useApiForm({
    schema: photoStatusSchema,
    defaultValues: { status: photo.status, error: photo.error ?? "" },
    submit: (change) =>
      call("PATCH /admin/restorations/{id}/status", { id: photo.id, body: change }).then(onClose),
    failure: "Failed to update status",
  });
  return (
    <Modal title="Update Status" onClose={onClose}>
      <p>{photo.originalFileName}</p>
      <Form form={form} submitLabel="Update Status" otherActions={<CancelButton />}>
        <StatusFields field={form.field} photos={[photo]} />
      </Form>
    </Modal>
  );
}
