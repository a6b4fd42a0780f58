"use client";

import type { ReactElement, ReactNode } from "react";
import { PicturePair } from "@/components/artist/picture-pair";
import { Button } from "@/components/ui/button";
import { KeepOpenButton } from "@/components/ui/keep-open-button";
import { CancelButton, Modal, ModalActions } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { PictureField } from "@/components/ui/picture-field";
import { ProgressBar } from "@/components/ui/progress-bar";
import { useRefreshOffice } from "@/lib/client/admin/office-queries";
import { type ResultTarget, useResultUpload } from "@/lib/client/upload/use-result-upload";
import { SECOND } from "@/lib/domain/time";

const SUCCESS_SHOWN_FOR = 2 * SECOND;

const PROGRESS_TEXTS = {
  previewing: "Opening your file. The customer gets nothing yet.",
  sending: "Sending your file. You can still cancel.",
  delivering: "Your file has arrived and is being delivered. This cannot be cancelled.",
};

interface UploadResultDialogProps {
  /** The API route that takes the file. */
  target: ResultTarget;
  /** The job's own photo. */
  photoUrl: string;
  onClose(): void;
  children: ReactNode;
}

export function UploadResultDialog({
  target,
  photoUrl,
  onClose,
  children,
}: UploadResultDialogProps): ReactElement {
  const refresh = useRefreshOffice();
  const { phase, percent, error, previewUrl, choose, deliver } = useResultUpload(target);

  function close(): void {
    // Closing means cancelling, which would now be untrue.
    if (phase === "delivering") return;
    onClose();
    void refresh();
  }

  return (
    <Modal title="Upload Human Result" onClose={close}>
      {children}
      <PicturePair
        pictures={[
          { url: photoUrl, caption: "The customer's photo" },
          { url: previewUrl, caption: "Your file" },
        ]}
      />
      {phase === "delivered" ? (
        <>
          <Notice tone="good">The result was uploaded. The customer is being told by email.</Notice>
          <ModalActions>
            <KeepOpenButton closeAfter={SUCCESS_SHOWN_FOR} onClose={close} />
          </ModalActions>
        </>
      ) : (
        <>
          <PictureField
            label="Restored image"
            accept=".jpg,.jpeg,.png,.tif,.tiff,.bmp"
            hint="JPEG, PNG, TIFF or BMP, up to 50 MB. Check that both pictures show the same photo."
            error={error}
            disabled={phase === "sending" || phase === "delivering"}
            onChoose={choose}
          />
          {phase !== "choosing" && (
            <div className="space-y-1">
              <ProgressBar label="Upload" percent={phase === "delivering" ? 100 : percent} />
              <p role="status" className="text-muted text-sm">
                {PROGRESS_TEXTS[phase]}
              </p>
            </div>
          )}
          <ModalActions>
            <CancelButton disabled={phase === "delivering"} />
            <Button isBusy={phase !== "choosing"} onClick={deliver}>
              Upload Result
            </Button>
          </ModalActions>
        </>
      )}
    </Modal>
  );
}
