"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { ActionButton } from "@/components/admin/parts/action-button";
import { Button } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { CancelButton, type Closable, Modal } from "@/components/ui/modal";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { api } from "@/lib/client/api/api";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { MAX_QUESTIONS } from "@/lib/domain/photos/artist-jobs";
import { MAX_NOTE_LENGTH } from "@/lib/domain/photos/uploads";
import type { ArtistJob } from "@/lib/domain/replies/artist";
import { questionSchema } from "@/lib/domain/schemas/artist";

function QuestionDialog({ id, onClose }: Closable<{ id: string }>): ReactElement {
  const call = useOfficeCall();
  const form = useApiForm({
    schema: questionSchema,
    submit: (body) => call("POST /artist/jobs/{id}/question", { id, body }).then(onClose),
    failure: "Failed to send the question",
  });
  return (
    <Modal title="Ask the Customer" onClose={onClose}>
      <Form form={form} submitLabel="Send the Question" otherActions={<CancelButton />}>
        <TextAreaField
          label="Your question"
          hint="The due time waits for the answer, and we mail you when it comes."
          maxLength={MAX_NOTE_LENGTH}
          {...form.field("question")}
        />
      </Form>
    </Modal>
  );
}

export function AskCustomer({ job }: { job: ArtistJob }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const { id, isAwaitingAnswer, questions } = job;
  return (
    <>
      {isAwaitingAnswer && (
        <ActionButton
          act={() => api("DELETE /artist/jobs/{id}/question", { id })}
          doneMessage="The clock is running again."
          variant="quiet"
          size="normal"
        >
          Go On Without an Answer
        </ActionButton>
      )}
      {!isAwaitingAnswer && questions.length < MAX_QUESTIONS && (
        <Button variant="quiet" onClick={() => setIsAsking(true)}>
          Ask the Customer
        </Button>
      )}
      {isAsking && <QuestionDialog id={id} onClose={() => setIsAsking(false)} />}
    </>
  );
}
