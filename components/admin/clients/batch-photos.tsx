import Link from "next/link";
import type { ReactElement } from "react";
import { StatusBadge } from "@/components/processing/status-badge";
import { Badge } from "@/components/ui/notice";
import { Thumbnail } from "@/components/ui/thumbnail";
import { coverUrls } from "@/lib/client/api/picture-urls";
import { hasUsableResult } from "@/lib/domain/photos/photos";
import type { ClientBatchDetails } from "@/lib/domain/replies/clients";
import type { Restoration } from "@/lib/domain/replies/photos";
import { photoPath } from "@/lib/domain/results/photo-path";

export function pageOf(photo: Restoration): string {
  return hasUsableResult(photo) ? photoPath(photo.id) : `/processing/${photo.id}`;
}

function Standing({ photo, isPicked }: { photo: Restoration; isPicked: boolean }): ReactElement {
  if (photo.isPaid) return <Badge tone="good">Paid</Badge>;
  if (photo.status !== "completed") return <StatusBadge photo={photo} />;
  if (photo.preparedForBatchId) return <Badge tone="warn">Not sent</Badge>;
  return <Badge>{isPicked ? "In her cart" : "Sent"}</Badge>;
}

export function BatchPhotos({ batch }: { batch: ClientBatchDetails }): ReactElement {
  return (
    <ul className="grid grid-cols-2 gap-4 sm:grid-cols-4">
      {batch.photos.map((photo) => (
        <li key={photo.id} className="min-w-0 space-y-1">
          <Link href={pageOf(photo)} prefetch={false} className="block">
            <Thumbnail sources={coverUrls(photo)} alt="" className="aspect-4/3 w-full" />
            <span className="link block truncate text-sm">{photo.originalFileName}</span>
          </Link>
          <Standing photo={photo} isPicked={batch.pickedIds.includes(photo.id)} />
        </li>
      ))}
    </ul>
  );
}
