"use client";

import { type ReactElement, useRef, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { backUrl } from "@/lib/client/albums/album-pictures";
import { useAlbumChange } from "@/lib/client/albums/album-queries";
import { api } from "@/lib/client/api/api";
import { DECODE_TIMEOUT } from "@/lib/client/api/send-file";
import { showError } from "@/lib/client/ui/toast";
import { useCancellableUpload } from "@/lib/client/upload/use-cancellable-upload";
import type { Restoration } from "@/lib/domain/replies/photos";
import { ConfirmModal } from "@/components/ui/confirm-modal";

export function BackPicture({ photo }: { photo: Restoration }): ReactElement {
  const { id, backId } = photo;
  const picker = useRef<HTMLInputElement>(null);
  // The back is saved apart from the form, so Save Details need not wait for it.
  const { phase, percent, send, cancel } = useCancellableUpload({ outlivesDialog: true });
  const [isRemoving, setIsRemoving] = useState(false);
  const upload = useAlbumChange(
    (file: File) =>
      send(file, (uploadId) =>
        api("PUT /captions/{id}/back", { id, body: { uploadId }, timeout: DECODE_TIMEOUT }),
      ),
    // The dialog may have been closed by the time that it fails.
    showError,
  );
  const removal = useAlbumChange(() => api("DELETE /captions/{id}/back", { id }));
  const label = backId ? "Replace the Back" : "Add a Picture of the Back";

  return (
    <section aria-label="The back" className="space-y-2">
      <h3 className="font-sans text-base">The back of the photo</h3>
      {backId ? (
        <img src={backUrl(photo)} alt="The back of the photo" className="max-h-64 rounded-lg" />
      ) : (
        <p className="text-muted text-sm">
          Is something written on it? Keeping a picture of it is free.
        </p>
      )}
      <input
        ref={picker}
        type="file"
        accept="image/*,.heic,.tif,.tiff,.pdf"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) upload.mutate(file, { onSettled: () => (target.value = "") });
        }}
      />
      <div className="flex flex-wrap gap-2">
        <SmallButton isBusy={upload.isPending} onClick={() => picker.current?.click()}>
          {upload.isPending ? `Sending: ${percent}%` : label}
        </SmallButton>
        {phase === "sending" && (
          <SmallButton variant="quiet" onClick={cancel}>
            Cancel
          </SmallButton>
        )}
        {backId && !upload.isPending && (
          <SmallButton variant="quiet" onClick={() => setIsRemoving(true)}>
            Remove the Back
          </SmallButton>
        )}
      </div>
      {upload.error && <Notice tone="bad">{upload.error.message}</Notice>}
      {isRemoving && (
        <ConfirmModal
          title="Remove the Back?"
          confirmLabel="Remove"
          onConfirm={removal.mutateAsync}
          onClose={() => setIsRemoving(false)}
        >
          This removes the picture of the back for good. The photo stays.
        </ConfirmModal>
      )}
    </section>
  );
}
