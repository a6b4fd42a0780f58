import type { ReactElement } from "react";
import { SavePhotoButton } from "@/components/orders/save-photo-button";
import { DownloadAnchor } from "@/components/ui/button";
import { apiUrl } from "@/lib/client/api/api";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { ArchiveQuery } from "@/lib/domain/schemas/photos";
import type { ShownResult } from "./shown-result";

export function zipUrl({ id }: Restoration, versions: ArchiveQuery["versions"]): string {
  return apiUrl("GET /photos/batch/{id}/zip", { id, query: { versions } });
}

/** It follows the option on screen, which the server may not have heard of yet. */
export function SaveButtons({
  photo,
  option,
  batch,
}: ShownResult & { batch: Restoration[] }): ReactElement {
  const paidCount = batch.filter((other) => other.isPaid).length;
  return (
    <>
      <div className="action-bar">
        <SavePhotoButton photo={photo} option={option} />
      </div>
      {paidCount > 1 && (
        <DownloadAnchor href={zipUrl(photo, "chosen")}>
          Download All {paidCount} Photos (ZIP)
        </DownloadAnchor>
      )}
    </>
  );
}
