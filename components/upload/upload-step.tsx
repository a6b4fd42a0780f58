"use client";

import { clsx } from "clsx";
import { ArrowRightIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { PageHeading } from "@/components/ui/page-states";
import type { LiveDraft, SelectedPhoto } from "@/lib/client/draft-store";
import { useProposals } from "@/lib/client/use-proposals";
import { countPhotos, useSelection } from "@/lib/client/use-selection";
import { countOf } from "@/lib/domain/plural";
import { DropZone } from "./drop-zone";
import { RefusedFiles } from "./refused-files";
import { SelectedGrid } from "./selected-grid";

const ConfirmModal = dialogOnDemand(
  async () => (await import("@/components/ui/confirm-modal")).ConfirmModal,
);
const PrepareModal = dialogOnDemand(
  async () => (await import("@/components/prepare/prepare-modal")).PrepareModal,
);

const TIPS = [
  {
    title: "JPEG works best",
    text: "It is quick to send. Files straight from your phone or scanner are fine too.",
  },
  {
    title: "300 DPI recommended",
    text: "Scan at 300 DPI at the size you want to print, or 600 DPI to enlarge a small photo.",
  },
  {
    title: "No scanner?",
    text: "Lay the photo flat in daylight and turn the flash off. We trim the table away.",
  },
];

export function UploadStep({
  draft,
  onContinue,
}: {
  draft: LiveDraft;
  onContinue(): void;
}): ReactElement {
  const { photos, transfers } = draft;
  const selection = useSelection();
  const unchecked = useProposals(draft);
  const [removing, setRemoving] = useState<SelectedPhoto | null>(null);
  const [preparingId, setPreparingId] = useState<string>();
  const preparing = photos.find(({ id }) => id === preparingId);

  return (
    <>
      <PageHeading title="Upload Your Photos">
        Our AI repairs tears, scratches and fading in under 2 minutes. You see the result before you
        pay.
      </PageHeading>
      <div className="flex flex-col gap-5">
        <DropZone hasPhotos={photos.length > 0} onFiles={selection.add} />
        <RefusedFiles selection={selection} />
        {photos.length > 0 && (
          <SelectedGrid
            photos={photos}
            transfers={transfers}
            onPrepare={({ id }) => setPreparingId(id)}
            onRemove={setRemoving}
          />
        )}
        <div
          className={clsx(
            "bg-paper -mx-4 -my-3 flex items-center justify-between gap-3 px-4 py-3",
            photos.length > 0 && "tall:sticky bottom-0",
          )}
        >
          <p role="status" className="font-semibold">
            {countOf(countPhotos(photos), "photo")} chosen
            {unchecked > 0 && (
              <span className="text-muted block text-sm font-normal">
                Looking at {countOf(unchecked, "file")}...
              </span>
            )}
          </p>
          <Button
            className="sm:min-w-48"
            disabled={photos.length === 0}
            isBusy={selection.isReading}
            onClick={onContinue}
          >
            Continue <ArrowRightIcon />
          </Button>
        </div>
        <ul className="grid gap-3 md:grid-cols-3">
          {TIPS.map(({ title, text }) => (
            <li key={title} className="bg-mat rounded-2xl p-4">
              <h2 className="text-lg">{title}</h2>
              <p className="text-muted">{text}</p>
            </li>
          ))}
        </ul>
      </div>

      {preparing && (
        <PrepareModal
          photo={preparing}

          onClose={() => setPreparingId(undefined)}
        />
      )}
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
