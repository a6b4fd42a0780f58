import type { ReactNode } from "react";
import { SmallButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Restoration } from "@/lib/domain/replies/photos";

/** For the owner, whose next step with a client's photos is to send them, not to pay. */
export function PreparedNotice({ photos }: { photos: Restoration[] }): ReactNode {
  const batchId = photos.find((photo) => photo.preparedForBatchId)?.preparedForBatchId;
  if (!batchId) return null;
  return (
    <Notice className="mb-8">
      <p>
        You are preparing these for a client. Touch them up first, since sending makes them hers.
      </p>
      <SmallButtonLink variant="primary" href={`/admin/clients/${batchId}`}>
        Continue to Sending
      </SmallButtonLink>
    </Notice>
  );
}
