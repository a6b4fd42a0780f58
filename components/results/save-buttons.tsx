import type { ReactElement } from "react";
import { DownloadAnchor } from "@/components/ui/button";
import { apiUrl } from "@/lib/client/api/api";
import { resultUrl } from "@/lib/client/api/picture-urls";
import type { Restoration } from "@/lib/domain/replies/photos";
import { OPTION_DETAILS } from "@/lib/domain/results/options";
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
        <DownloadAnchor variant="primary" href={resultUrl(photo, option, { download: true })}>
          Download {OPTION_DETAILS[option].name}
        </DownloadAnchor>
      </div>
      {paidCount > 1 && (
        <DownloadAnchor href={zipUrl(photo, "chosen")}>
          Download All {paidCount} Photos (ZIP)
        </DownloadAnchor>
      )}
    </>
  );
}
