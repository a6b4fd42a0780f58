import { CropIcon, Undo2Icon, XIcon } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton, SmallButton } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import { Thumbnail } from "@/components/ui/thumbnail";
import {
  changePhoto,
  type LiveTray,
  nameOf,
  type SelectedPhoto,
  thumbnailsOf,
} from "@/lib/client/upload/tray-store";
import type { Prepared } from "@/lib/client/upload/tray";
import { isDuplicate } from "@/lib/client/cart/use-selection";
import { formatFileSize } from "@/lib/domain/photos/uploads";
import { isBehindFront } from "@/lib/client/upload/pair-backs";
import { findCopies } from "@/lib/client/upload/tray-copies";
import { PairNotes } from "./pair-notes";
import { PhotoAdvice } from "./photo-advice";

interface SelectedGridProps {
  photos: SelectedPhoto[];
  /** One page of them. */
  shown?: SelectedPhoto[];
  transfers: LiveTray["transfers"];
  onPrepare(photo: SelectedPhoto): void;
  onRemove(photo: SelectedPhoto): void;
}

function Previews({ photo }: { photo: SelectedPhoto }): ReactElement {
  const previews = thumbnailsOf(photo);
  const columns = Math.ceil(Math.sqrt(previews.length));
  return (
    <div
      className="grid aspect-square content-center gap-1"
      style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}
    >
      {previews.map((preview, index) => (
        <Thumbnail key={index} sources={[preview]} alt="" />
      ))}
    </div>
  );
}

function describePreparing({ cuts, joins, edits, isProposed }: Prepared): string {
  if (cuts.length > 1) return `${cuts.length} photos`;
  if (joins) return "Pieces joined";
  if (!isProposed) return "Edited";
  return edits.tool === "crop" ? "Turned upright" : "Cropped";
}

export function SelectedGrid({
  photos,
  shown = photos,
  transfers,
  onPrepare,
  onRemove,
}: SelectedGridProps): ReactElement {
  const copies = findCopies({ photos, transfers });
  return (
    <div className="@container">
      <ul
        aria-label="Selected photos"
        className="grid grid-cols-2 gap-3 @xl:grid-cols-3 @4xl:grid-cols-5"
      >
        {shown
          .filter((photo) => !isBehindFront(photo))
          .map((photo) => (
            <li key={photo.id} className="card relative p-2 sm:p-2">
              <div className="relative">
                <Previews photo={photo} />
                <div className="absolute bottom-1 left-1 flex flex-col items-start gap-1">
                  {photo.prepared && <Badge tone="good">{describePreparing(photo.prepared)}</Badge>}
                  {isDuplicate(photo, photos) && <Badge tone="warn">Duplicate</Badge>}
                  {photo.refusal && <Badge tone="bad">Refused</Badge>}
                  {photo.isHeldBack && <Badge>For later</Badge>}
                  {transfers[photo.id]?.restorationIds && <Badge tone="good">Sent</Badge>}
                </div>
              </div>
              <p className="mt-2 truncate font-semibold" title={nameOf(photo)}>
                {nameOf(photo)}
              </p>
              <p className="text-muted text-sm">{formatFileSize(photo.file.size)}</p>
              {!photo.backOf && <PhotoAdvice {...photo} />}
              <PairNotes {...{ photo, photos, transfers }} copy={copies.get(photo.id)} />
              {photo.prepared?.isProposed && (
                <SmallButton
                  className="mt-2 w-full px-1"
                  aria-label={`Undo our changes to ${nameOf(photo)}`}
                  disabled={transfers[photo.id]?.mayHaveArrived}
                  onClick={() => changePhoto(photo.id, { prepared: undefined })}
                >
                  <Undo2Icon /> Undo
                </SmallButton>
              )}
              <SmallButton
                className="mt-2 w-full px-1"
                aria-label={`Crop or Split ${nameOf(photo)}`}
                disabled={Boolean(photo.refusal) || transfers[photo.id]?.mayHaveArrived}
                onClick={() => onPrepare(photo)}
              >
                <CropIcon /> Crop or Split
              </SmallButton>
              <IconButton
                variant="secondary"
                className="absolute top-3 right-3 rounded-full"
                label={`Remove ${nameOf(photo)}`}
                onClick={() => onRemove(photo)}
              >
                <XIcon />
              </IconButton>
            </li>
          ))}
      </ul>
    </div>
  );
}
