"use client";

import { BookImageIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { CaptionButton } from "@/components/albums/caption-button";
import { ChooseAlbumsModal } from "@/components/albums/dialogs";
import { PrintModal } from "@/components/prints/print-dialog";
import { ButtonAnchor, ButtonLink, SmallButton } from "@/components/ui/button";
import { resultUrl } from "@/lib/client/api/picture-urls";
import { declineReasonOf } from "@/lib/domain/photos/artist-jobs";
import { sharpestLike } from "@/lib/domain/prints/best-option";
import type { HistoryPhoto } from "@/lib/domain/replies/photos";
import { hasUsableResult, type PhotoStatus } from "@/lib/domain/photos/photos";
import { photoPath } from "@/lib/domain/results/photo-path";
import { DeletePhoto } from "./delete-photo";

const WAITING_LABELS: Partial<Record<PhotoStatus, string>> = {
  uploaded: "Pending",
  processing: "Processing...",
  error: "Error",
};

export function CardActions({ photo }: { photo: HistoryPhoto }): ReactElement {
  const [dialog, setDialog] = useState<"print" | "albums" | null>(null);
  const close = (): void => setDialog(null);
  const isViewable = hasUsableResult(photo);
  const option = photo.chosenOption;

  return (
    <div className="mt-auto space-y-1">
      <div className="flex flex-wrap gap-2 *:grow">
        {isViewable ? (
          <ButtonLink href={photoPath(photo.id)} size="small">
            View
          </ButtonLink>
        ) : (
          <SmallButton variant="primary" disabled>
            {declineReasonOf(photo) === null ? WAITING_LABELS[photo.status] : "Declined"}
          </SmallButton>
        )}
        {isViewable && photo.isPaid && (
          <>
            <ButtonAnchor
              href={resultUrl(photo, option, { download: true })}
              download
              variant="secondary"
              size="small"
            >
              Download
            </ButtonAnchor>
            <SmallButton onClick={() => setDialog("print")}>Order Prints</SmallButton>
          </>
        )}
      </div>
      <div className="flex flex-wrap items-center gap-1">
        <CaptionButton photo={photo} />
        <SmallButton variant="quiet" className="px-2" onClick={() => setDialog("albums")}>
          <BookImageIcon /> Add to Album
        </SmallButton>
        <DeletePhoto photo={photo} />
      </div>
      {dialog === "print" && (
        <PrintModal photo={photo} option={sharpestLike(photo, option)} onClose={close} />
      )}
      {dialog === "albums" && <ChooseAlbumsModal photoId={photo.id} onClose={close} />}
    </div>
  );
}
