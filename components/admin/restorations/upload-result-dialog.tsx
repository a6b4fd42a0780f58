"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useState } from "react";
import { CancelButton } from "@/components/admin/parts/cancel-button";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { KeepOpenButton } from "@/components/ui/keep-open-button";
import { Modal, ModalActions } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import { api } from "@/lib/client/api";
import { formatOfFile } from "@/lib/client/check-file";
import { useRefreshOffice } from "@/lib/client/office-queries";
import { sendFile } from "@/lib/client/send-file";
import { MINUTE, SECOND } from "@/lib/domain/time";
import { HUMAN_RESULT } from "@/lib/domain/uploads";

const SUCCESS_SHOWN_FOR = 2 * SECOND;
/** The server makes every web copy of a large TIFF before it answers. */
const PROCESSING_TIMEOUT = 5 * MINUTE;
const ENOUGH_TO_TELL_FORMAT = 4100;

async function checkResultFile(file: File | undefined): Promise<File> {
  if (!file) throw new Error("Please select a file to upload");
  const format = await formatOfFile(await file.slice(0, ENOUGH_TO_TELL_FORMAT).arrayBuffer());
  // A TIFF's directory may lie at its very end, so a file that only starts like one is left to the server.
  const isAllowed = format ? HUMAN_RESULT.formats.includes(format) : /\.tiff?$/i.test(file.name);
  if (!isAllowed) throw new Error(HUMAN_RESULT.wrongType);
  if (file.size > HUMAN_RESULT.maxBytes) throw new Error(HUMAN_RESULT.tooLarge);
  return file;
}

interface UploadResultDialogProps {
  /** The API route that takes the file. */
  path: string;
  onClose(): void;
  children: ReactNode;
}

export function UploadResultDialog({
  path,
  onClose,
  children,
}: UploadResultDialogProps): ReactElement {
  const refresh = useRefreshOffice();
  const [file, setFile] = useState<File>();
  const [percent, setPercent] = useState(0);
  const upload = useMutation({
    async mutationFn() {
      setPercent(0);
      const uploadId = await sendFile(await checkResultFile(file), (fraction) =>
        setPercent(Math.round(100 * fraction)),
      );
      await api("POST", path, { uploadId }, PROCESSING_TIMEOUT);
    },
  });

  function close(): void {
    onClose();
    void refresh();
  }

  return (
    <Modal title="Upload Human Result" onClose={close}>
      {children}
      {upload.isSuccess ? (
        <>
          <Notice tone="good">The result was uploaded. The customer is being told by email.</Notice>
          <ModalActions>
            <KeepOpenButton closeAfter={SUCCESS_SHOWN_FOR} onClose={close} />
          </ModalActions>
        </>
      ) : (
        <>
          <TextField
            label="Restored image"
            type="file"
            accept=".jpg,.jpeg,.png,.tif,.tiff,.bmp"
            hint="JPEG, PNG, TIFF or BMP, up to 50 MB."
            error={upload.error?.message}
            disabled={upload.isPending}
            className="[&_input]:file:text-brand [&_input]:file:mr-3 [&_input]:file:font-semibold"
            onChange={(event) => {
              setFile(event.target.files?.[0]);
              upload.reset();
            }}
          />
          {upload.isPending && <ProgressBar label="Upload" percent={percent} />}
          <ModalActions>
            <CancelButton onClick={close} />
            <Button isBusy={upload.isPending} onClick={() => upload.mutate()}>
              Upload Result
            </Button>
          </ModalActions>
        </>
      )}
    </Modal>
  );
}
