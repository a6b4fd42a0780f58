import Link from "next/link";
import { memo, type MouseEvent, type ReactElement } from "react";
import { CoverBadge } from "@/components/studio/generated-badge";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Thumbnail } from "@/components/ui/thumbnail";
import { nameOf } from "@/lib/client/albums/album-pictures";
import { coverUrls } from "@/lib/client/api/picture-urls";
import { hasUsableResult } from "@/lib/domain/photos/photos";
import type { Restoration } from "@/lib/domain/replies/photos";
import { photoPath } from "@/lib/domain/results/photo-path";
import { VERDICT_LABELS } from "@/lib/domain/results/report";

interface PhotoTileProps {
  photo: Restoration;
  hasRebuildFailed: boolean;
  isEager: boolean;
  onOpen(photo: Restoration): void;
}

export const tileIdOf = ({ id }: Restoration): string => `tile-${id}`;

/** Only what its group's heading does not say. */
function noteOn(photo: Restoration, hasRebuildFailed: boolean): string | null {
  const { status, report, resultSizes, chosenOption } = photo;
  if (!hasUsableResult(photo)) {
    if (status === "error") return photo.error;
    return status === "uploaded" ? "Waiting" : null;
  }
  if (photo.isPaid || chosenOption === "rebuilt") return null;
  if (resultSizes.rebuilt) return "Has a Rebuilt version";
  if (hasRebuildFailed) return "Could not be rebuilt";
  return report?.verdict.state === "nearly_finished" ? VERDICT_LABELS.nearly_finished : null;
}

/** Drawn again only when its photo changes, so that a tick among 200 stays quick. */
export const PhotoTile = memo(function PhotoTile(props: PhotoTileProps): ReactElement {
  const { photo, hasRebuildFailed, isEager, onOpen } = props;
  const name = nameOf(photo);
  const isReady = hasUsableResult(photo);

  function open(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onOpen(photo);
  }

  const face = (
    <>
      <Thumbnail sources={coverUrls(photo)} alt="" isEager={isEager} />
      <span dir="auto" className="block truncate pt-1 text-sm font-semibold">
        {name}
      </span>
    </>
  );
  return (
    <>
      {isReady ? (
        <a id={tileIdOf(photo)} href={photoPath(photo.id)} className="block" onClick={open}>
          {face}
        </a>
      ) : (
        <Link href={`/processing/${photo.id}`} prefetch={false} className="block">
          {face}
        </Link>
      )}
      {photo.status === "processing" && photo.mode === "ai" && (
        <ProgressBar label={`Restoring ${name}`} percent={photo.progress} />
      )}
      <p className="text-muted line-clamp-3 text-xs empty:hidden">
        {noteOn(photo, hasRebuildFailed)}
      </p>
      {isReady && <CoverBadge photo={photo} />}
    </>
  );
});
