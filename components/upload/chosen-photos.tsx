"use client";

import { type ReactElement, useState } from "react";
import { dialogOnDemand } from "@/components/ui/on-demand";
import {
  forgetPhotos,
  isBox,
  type LiveTray,
  type SelectedPhoto,
} from "@/lib/client/upload/tray-store";
import type { Selection } from "@/lib/client/cart/use-selection";
import { BoxSummary } from "./box-summary";
import { SelectedGrid } from "./selected-grid";

const ConfirmModal = dialogOnDemand(
  async () => (await import("@/components/ui/confirm-modal")).ConfirmModal,
);
const PrepareModal = dialogOnDemand(
  async () => (await import("@/components/prepare/prepare-modal")).PrepareModal,
);

/** The tray's photos, with the dialogs that change and remove them. */
export function ChosenPhotos({
  tray,
  selection,
}: {
  tray: LiveTray;
  selection: Selection;
}): ReactElement {
  const { photos, transfers } = tray;
  const [isRemovingAll, setIsRemovingAll] = useState(false);
  const [removing, setRemoving] = useState<SelectedPhoto | null>(null);
  const [preparingId, setPreparingId] = useState<string>();
  const preparing = photos.find(({ id }) => id === preparingId);

  const gridOf = (shown: SelectedPhoto[]): ReactElement => (
    <SelectedGrid
      photos={photos}
      shown={shown}
      transfers={transfers}
      onPrepare={({ id }) => setPreparingId(id)}
      onRemove={setRemoving}
    />
  );

  async function removeAll(): Promise<void> {
    const hasArrived = ({ id }: SelectedPhoto): boolean => Boolean(transfers[id]?.restorationIds);
    await Promise.all(photos.filter((photo) => !hasArrived(photo)).map(selection.remove));
    forgetPhotos(photos.filter(hasArrived));
  }

  return (
    <>
      {isBox(tray) ? (
        <BoxSummary tray={tray} onRemoveAll={() => setIsRemovingAll(true)}>
          {gridOf}
        </BoxSummary>
      ) : (
        photos.length > 0 && gridOf(photos)
      )}
      {isRemovingAll && (
        <ConfirmModal
          title="Remove All Files"
          confirmLabel="Remove"
          onConfirm={removeAll}
          onClose={() => setIsRemovingAll(false)}
        >
          This empties your upload. Photos that were already sent stay in your history.
        </ConfirmModal>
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
