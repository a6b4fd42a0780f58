import type { ReactElement } from "react";
import { Paged } from "@/components/ui/folded";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Thumbnail } from "@/components/ui/thumbnail";
import { originalUrl } from "@/lib/client/api/picture-urls";
import { declineReasonOf } from "@/lib/domain/photos/artist-jobs";
import type { Restoration } from "@/lib/domain/replies/photos";
import { StatusBadge } from "./status-badge";

const PAGE_SIZE = 20;

function Cause({ photo }: { photo: Restoration }): ReactElement {
  const reason = declineReasonOf(photo);
  if (reason !== null) return <p className="text-sm">The artist writes: {reason}</p>;
  return <p className="text-bad text-sm">{photo.error || "Processing failed"}</p>;
}

function Rows({ photos, hasBars }: { photos: Restoration[]; hasBars: boolean }): ReactElement {
  return (
    <ul aria-label="Your photos" className="card space-y-3">
      {photos.map((photo) => (
        <li key={photo.id} className="flex items-center gap-3">
          <Thumbnail sources={[originalUrl(photo.id, { size: "thumb" })]} alt="" className="w-16" />
          <div className="min-w-0 grow space-y-1">
            <p className="flex items-center justify-between gap-3">
              <span className="truncate">{photo.originalFileName}</span>
              <StatusBadge photo={photo} />
            </p>
            {photo.status === "error" && <Cause photo={photo} />}
            {photo.status === "uploaded" && photo.mode === "ai" && (
              <p className="text-muted text-sm">Waiting for its turn</p>
            )}
            {photo.status !== "error" &&
              photo.status !== "uploaded" &&
              photo.mode === "ai" &&
              hasBars && (
                <ProgressBar
                  label={`Progress of ${photo.originalFileName}`}
                  percent={photo.progress}
                />
              )}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function JobList({ photos }: { photos: Restoration[] }): ReactElement {
  // A failure must not hide on a later page.
  const hasFailed = ({ status }: Restoration): boolean =>
    photos.length > PAGE_SIZE && status === "error";
  const listed = [...photos.filter(hasFailed), ...photos.filter((photo) => !hasFailed(photo))];
  return (
    <div className="space-y-3">
      <Paged label="Pages of photos" items={listed} pageSize={PAGE_SIZE}>
        {(page) => <Rows photos={page} hasBars={photos.length > 1} />}
      </Paged>
    </div>
  );
}
