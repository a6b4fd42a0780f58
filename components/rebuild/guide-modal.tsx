"use client";

import { useMutation } from "@tanstack/react-query";
import { CopyIcon } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { Button, DownloadAnchor, SmallButton } from "@/components/ui/button";
import { CancelButton, type Closable, Modal, ModalActions } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { PictureField } from "@/components/ui/picture-field";
import { useCancellableUpload } from "@/lib/client/upload/use-cancellable-upload";
import { copyText } from "@/lib/client/ui/copy-text";
import { REBUILD_PROMPT } from "@/lib/domain/rebuild/prompt";

interface GuideModalProps {
  /** Where to download the photo that the chatbot should get. */
  printUrl: string;
  submit(uploadId: string): Promise<unknown>;
}

/** Hears a picture that is pasted anywhere on the page. */
function usePastedPicture(onPaste: (file: File) => void): void {
  const take = useEffectEvent(({ clipboardData }: ClipboardEvent) => {
    const picture = [...(clipboardData?.files ?? [])].find(({ type }) => type.startsWith("image/"));
    if (picture) onPaste(picture);
  });
  useEffect(() => {
    document.addEventListener("paste", take);
    return () => document.removeEventListener("paste", take);
  }, []);
}

export function GuideModal({ printUrl, submit, onClose }: Closable<GuideModalProps>): ReactElement {
  const [file, setFile] = useState<File>();
  const upload = useCancellableUpload();
  const hasArrived = upload.phase === "arrived";
  const send = useMutation({
    mutationFn: (chosen: File) => upload.send(chosen, submit),
    onSuccess: (isSent) => isSent && onClose(),
  });
  function choose(chosen: File | undefined): void {
    setFile(chosen);
    if (!send.isPending) send.reset();
  }
  const [pastes, setPastes] = useState(0);
  usePastedPicture((picture) => {
    if (send.isPending) return;
    choose(picture);
    setPastes(pastes + 1);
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
        A chatbot can make a ruined photo whole, but it changes the people. Bring us its picture,
        and we give each face the shape and features of the print&apos;s.
      </p>
      <ol className="list-decimal space-y-4 pl-6">
        <li className="space-y-2">
          <p>If you have no such picture yet, give a chatbot this photo and this prompt.</p>
          <p className="bg-mat rounded-lg p-2 text-sm select-all">{REBUILD_PROMPT}</p>
          <div className="flex flex-wrap gap-2 *:grow">
            <DownloadAnchor href={printUrl} size="small">
              Save the Photo
            </DownloadAnchor>
            <SmallButton onClick={() => copyText(REBUILD_PROMPT, "Prompt")}>
              <CopyIcon /> Copy the Prompt
            </SmallButton>
          </div>
        </li>
        <li className="space-y-2">
          {/* A new field after each paste, or it would go on naming the file that was chosen before. */}
          <PictureField
            key={pastes}
            label="The restoration from elsewhere"
            hint="Choose its file, or paste it here."
            accept="image/*"
            onChoose={choose}
          />
          <p role="status" className="font-semibold empty:hidden">
            {file && `We will use ${file.name}.`}
          </p>
        </li>
      </ol>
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
