"use client";

import { type ReactElement, useState } from "react";
import { dialogOnDemand } from "@/components/ui/on-demand";
import type { LiveTray, SelectedPhoto } from "@/lib/client/upload/tray-store";
import type { Selection } from "@/lib/client/cart/use-selection";
import { SelectedGrid } from "./selected-grid";

const ConfirmModal = dialogOnDemand(
  async () => (await import("@/components/ui/confirm-modal")).ConfirmModal,
);
const PrepareModal = dialogOnDemand(
  async () => (await import("@/components/prepare/prepare-modal")).PrepareModal,
);

/** The tray's photos, with the dialogs that change and remove them. */
export function ChosenPhotos({
  tray: { photos, transfers },
  selection,
}: {
  tray: LiveTray;
  selection: Selection;
}): ReactElement {
  const [removing, setRemoving] = useState<SelectedPhoto | null>(null);
  const [preparingId, setPreparingId] = useState<string>();
  const preparing = photos.find(({ id }) => id === preparingId);

  return (
    <>
      {photos.length > 0 && (
        <SelectedGrid
          photos={photos}
          transfers={transfers}
          onPrepare={({ id }) => setPreparingId(id)}
          onRemove={setRemoving}
        />
      )}
      {preparing && <PrepareModal photo={preparing} onClose={() => setPreparingId(undefined)} />}
      {removing && (
        <ConfirmModal
          title="Remove File"
          confirmLabel="Remove"
          onConfirm={() => selection.remove(removing)}
          onClose={() => setRemoving(null)}
        >
          {`Are you sure you want to remove "${removing.file.name}" from your upload?`}
          {transfers[removing.id]?.mayHaveArrived && " What has reached us of it will be deleted."}
        </ConfirmModal>
      )}
    </>
  );
}
