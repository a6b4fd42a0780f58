"use client";

import { UploadIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { ActionButton } from "@/components/admin/parts/action-button";
import { UploadResultDialog } from "@/components/admin/restorations/upload-result-dialog";
import { GuideModal } from "@/components/rebuild/guide-modal";
import { Button } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { CancelButton, Modal } from "@/components/ui/modal";
import { api } from "@/lib/client/api/api";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { jobNumber } from "@/lib/domain/photos/artist-jobs";
import type { ArtistJob } from "@/lib/domain/replies/artist";
import { declineSchema } from "@/lib/domain/schemas/artist";
import { MAX_NOTE_LENGTH } from "@/lib/domain/photos/uploads";
import { AskCustomer } from "./ask-customer";
import { jobFileUrl } from "./job-card";

function DeclineDialog({ job, onClose }: { job: ArtistJob; onClose(): void }): ReactElement {
  const call = useOfficeCall();
  const form = useApiForm({
    schema: declineSchema,
    submit: (answer) =>
      call("POST /artist/jobs/{id}/decline", { id: job.id, body: answer }).then(onClose),
    failure: "Failed to decline the job",
  });
  return (
    <Modal title="Decline Job" onClose={onClose}>
      <p>
        {job.proofs.length > 0
          ? "The customer keeps the last proof."
          : "This ends the job, at no cost to the customer."}{" "}
        If another artist could do it, give it back instead.
      </p>
      <Form
        form={form}
        submitVariant="danger"
        submitLabel="Decline Job"
        otherActions={<CancelButton />}
      >
        <TextAreaField
          label="Reason"
          hint="The customer reads this."
          maxLength={MAX_NOTE_LENGTH}
          {...form.field("reason")}
        />
      </Form>
    </Modal>
  );
}

export function JobActions({ job }: { job: ArtistJob }): ReactElement {
  const [dialog, setDialog] = useState<"upload" | "guide" | "decline" | null>(null);
  const close = (): void => setDialog(null);
  const call = useOfficeCall();
  const { id } = job;
  if (!job.isMine) {
    return (
      <ActionButton
        act={() => api("POST /artist/jobs/{id}/claim", { id })}
        doneMessage="The job is yours."
        variant="primary"
        size="normal"
      >
        Claim
      </ActionButton>
    );
  }
  return (
    <>
      <Button onClick={() => setDialog("upload")}>
        <UploadIcon /> Upload Result
      </Button>
      <Button
        variant="secondary"
        disabled={job.draftStatus === "pending"}
        onClick={() => setDialog("guide")}
      >
        Restored It Elsewhere?
      </Button>
      <AskCustomer job={job} />
      <ActionButton
        act={() => api("POST /artist/jobs/{id}/release", { id })}
        doneMessage="The job is back in the queue."
        variant="quiet"
        size="normal"
      >
        Give Back
      </ActionButton>
      <Button variant="quiet" onClick={() => setDialog("decline")}>
        Decline
      </Button>
      {dialog === "upload" && (
        <UploadResultDialog
          target={{ endpoint: "POST /artist/jobs/{id}/result", id }}
          photoUrl={jobFileUrl(job.id, "thumbnail")}
          onClose={close}
        >
          <p>Job {jobNumber(job.id)}. The customer sees it with a watermark until they buy it.</p>
        </UploadResultDialog>
      )}
      {dialog === "guide" && (
        <GuideModal
          printUrl={jobFileUrl(id, "original")}
          submit={(uploadId) => call("POST /artist/jobs/{id}/guide", { id, body: { uploadId } })}
          onClose={close}
        />
      )}
      {dialog === "decline" && <DeclineDialog job={job} onClose={close} />}
    </>
  );
}
