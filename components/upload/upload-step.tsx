"use client";

import { ArrowRightIcon, XIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import { Notice } from "@/components/ui/notice";
import { PageHeading } from "@/components/ui/page-states";
import { Thumbnail } from "@/components/ui/thumbnail";
import type { SelectedPhoto, Selection } from "@/lib/client/use-selection";
import { formatFileSize } from "@/lib/domain/uploads";
import { DropZone } from "./drop-zone";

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
    text: "Lay the photo flat in daylight, turn the flash off, and fill the frame with it.",
  },
];

function SelectedGrid({
  photos,
  onRemove,
}: {
  photos: SelectedPhoto[];
  onRemove(photo: SelectedPhoto): void;
}): ReactElement {
  return (
    <ul
      aria-label="Selected photos"
      className="grid grid-cols-2 gap-3 sm:grid-cols-3 lg:grid-cols-5"
    >
      {photos.map((photo) => (
        <li key={photo.id} className="card relative p-2 sm:p-2">
          <Thumbnail sources={[photo.preview]} alt="" />
          <p className="mt-2 truncate font-semibold" title={photo.file.name}>
            {photo.file.name}
          </p>
          <p className="text-muted text-sm">{formatFileSize(photo.file.size)}</p>
          <Button
            variant="secondary"
            size="icon"
            className="absolute top-3 right-3 rounded-full"
            aria-label={`Remove ${photo.file.name}`}
            onClick={() => onRemove(photo)}
          >
            <XIcon />
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function UploadStep({
  selection,
  onContinue,
}: {
  selection: Selection;
  onContinue(): void;
}): ReactElement {
  const { photos, refused, isReading } = selection;
  const [removing, setRemoving] = useState<SelectedPhoto | null>(null);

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
        {photos.length > 0 && <SelectedGrid photos={photos} onRemove={setRemoving} />}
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
