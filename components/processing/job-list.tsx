import type { ReactElement } from "react";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Thumbnail } from "@/components/ui/thumbnail";
import { originalUrl } from "@/lib/client/picture-urls";
import type { Restoration } from "@/lib/domain/restorations";
import { StatusBadge } from "./status-badge";

export function JobList({ photos }: { photos: Restoration[] }): ReactElement {
  return (
    <ul aria-label="Your photos" className="card space-y-3">
      {photos.map((photo) => (
        <li key={photo.id} className="flex items-center gap-3">
          <Thumbnail sources={[originalUrl(photo.id, { size: "thumb" })]} alt="" className="w-16" />
          <div className="min-w-0 grow space-y-1">
            <p className="flex items-center justify-between gap-3">
              <span className="truncate">{photo.originalFileName}</span>
              <StatusBadge status={photo.status} />
            </p>
            {photo.status === "error" && (
              <p className="text-bad text-sm">{photo.error || "Processing failed"}</p>
            )}
            {photo.status !== "error" && photo.mode === "ai" && photos.length > 1 && (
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
