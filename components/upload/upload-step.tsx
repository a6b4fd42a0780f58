"use client";

import { ArrowRightIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { PrepareModal } from "@/components/prepare/prepare-modal";
import { Button } from "@/components/ui/button";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import { Notice } from "@/components/ui/notice";
import { PageHeading } from "@/components/ui/page-states";
import type { SelectedPhoto, Selection } from "@/lib/client/use-selection";
import { DropZone } from "./drop-zone";
import { SelectedGrid } from "./selected-grid";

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
    text: "Lay the photo flat in daylight and turn the flash off. “Crop or Split” trims the table away.",
  },
];

export function UploadStep({
  selection,
  canPrepare,
  onContinue,
}: {
  selection: Selection;
  canPrepare(photo: SelectedPhoto): boolean;
  onContinue(): void;
}): ReactElement {
  const { photos, refused, isReading } = selection;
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
        {refused.map((file) => (
          <Notice key={file.id} tone="bad">
            <p>{file.message}</p>
            {file.shrinkable && (
              <Button variant="secondary" size="small" onClick={() => selection.shrink(file)}>
                Use a Smaller Copy
              </Button>
            )}
          </Notice>
        ))}
        {photos.length > 0 && (
          <SelectedGrid
            photos={photos}
            canPrepare={canPrepare}
            onPrepare={({ id }) => setPreparingId(id)}
            onRemove={setRemoving}
          />
        )}
        <Button
          className="sm:min-w-48 sm:self-end"
          disabled={photos.length === 0}
          isBusy={isReading}
          onClick={onContinue}
        >
          Continue <ArrowRightIcon />
        </Button>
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
          onChange={(change) => selection.change(preparing.id, change)}
          onClose={() => setPreparingId(undefined)}
        />
      )}
      {removing && (
        <ConfirmModal
          title="Remove File"
          confirmLabel="Remove"
          onConfirm={() => selection.remove(removing.id)}
          onClose={() => setRemoving(null)}
        >
          {`Are you sure you want to remove "${removing.file.name}" from your upload?`}
        </ConfirmModal>
      )}
    </>
  );
}
