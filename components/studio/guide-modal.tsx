"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { CancelButton, type Closable, Modal, ModalActions } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { PictureField } from "@/components/ui/picture-field";
import { useCancellableUpload } from "@/lib/client/upload/use-cancellable-upload";

export function GuideModal({
  submit,
  onClose,
}: Closable<{ submit(uploadId: string): Promise<unknown> }>): ReactElement {
  const [file, setFile] = useState<File>();
  const upload = useCancellableUpload();
  const hasArrived = upload.phase === "arrived";
  const send = useMutation({
    mutationFn: (chosen: File) => upload.send(chosen, submit),
    onSuccess: (isSent) => isSent && onClose(),
  });
  return (
    <Modal
      title="Put the Real Face Back"
      hasUnsavedWork={file !== undefined && !hasArrived}
      onAsk={upload.cancel}
      // Closing means cancelling, which would then be untrue.
      onClose={() => hasArrived || onClose()}
    >
      <p>
        Did a chatbot or an app restore this photo, and change the person? Give us that picture. We
        take from it only what the print has lost, and keep every part of a face that survives.
      </p>
      <PictureField label="The restoration from elsewhere" accept="image/*" onChoose={setFile} />
      {send.isPending && (
        <p role="status">
          {hasArrived
            ? "Your picture has arrived. We are opening it..."
            : `Sending: ${upload.percent}%`}
        </p>
      )}
      {send.error && <Notice tone="bad">{send.error.message}</Notice>}
      <ModalActions>
        <CancelButton disabled={hasArrived} />
        <Button disabled={!file} isBusy={send.isPending} onClick={() => file && send.mutate(file)}>
          Use This Picture
        </Button>
      </ModalActions>
    </Modal>
  );
}
