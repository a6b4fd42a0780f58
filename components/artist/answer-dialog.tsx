"use client";

import { useQueryClient } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { TextAreaField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { CancelButton, type Closable, Modal } from "@/components/ui/modal";
import { Thumbnail } from "@/components/ui/thumbnail";
import { api } from "@/lib/client/api/api";
import { originalUrl } from "@/lib/client/api/picture-urls";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { PHOTOS_KEY } from "@/lib/client/photos/photo-queries";
import { toast } from "@/lib/client/ui/toast";
import { MAX_NOTE_LENGTH } from "@/lib/domain/photos/uploads";
import type { Restoration } from "@/lib/domain/replies/photos";
import { answerSchema } from "@/lib/domain/schemas/artist";

export function AnswerDialog({ photo, onClose }: Closable<{ photo: Restoration }>): ReactElement {
  const queryClient = useQueryClient();
  // Fixed, so that her answer goes to the question that she has read.
  const [questionNumber] = useState(photo.questions.length);
  const form = useApiForm({
    schema: answerSchema.pick({ answer: true }),
    async submit({ answer }) {
      await api("POST /photos/answer/{id}", { id: photo.id, body: { questionNumber, answer } });
      toast.success("Your answer has gone to the artist.");
      await queryClient.invalidateQueries({ queryKey: PHOTOS_KEY });
      onClose();
    },
    failure: "Failed to send your answer",
  });
  return (
    <Modal title="Answer Your Artist" onClose={onClose}>
      <Thumbnail
        sources={[originalUrl(photo.id, { size: "thumb" })]}
        alt={photo.originalFileName}
        className="mx-auto w-40"
      />
      <p className="wrap-anywhere whitespace-pre-line">
        {photo.questions[questionNumber - 1].question}
      </p>
      <Form form={form} submitLabel="Send to the Artist" otherActions={<CancelButton />}>
        <TextAreaField label="Your answer" maxLength={MAX_NOTE_LENGTH} {...form.field("answer")} />
      </Form>
    </Modal>
  );
}
