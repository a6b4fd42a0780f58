import type { ReactElement } from "react";
import { RestorationThumbnail } from "@/components/admin/parts/cells";
import { EmptyText } from "@/components/admin/parts/panel";
import { StatusBadge } from "@/components/processing/status-badge";
import { TextLink } from "@/components/ui/text-link";
import type { Restoration } from "@/lib/domain/replies/photos";
import { MODE_LABELS } from "./labels";
import { VerdictLine } from "./verdict";

export function RecentRestorations({ photos }: { photos: Restoration[] }): ReactElement {
  if (photos.length === 0) return <EmptyText>No recent restorations</EmptyText>;
  return (
    <ul className="divide-line divide-y text-sm">
      {photos.map((photo) => (
        <li key={photo.id} className="flex items-center gap-3 py-2">
          <RestorationThumbnail photo={photo} />
          <div className="min-w-0 grow">
            <TextLink
              href={`/admin/restorations?search=${photo.id}`}
              className="block truncate py-0.5"
            >
              {photo.originalFileName}
            </TextLink>
            <p className="text-muted truncate">
              {MODE_LABELS[photo.mode]}, {photo.user.email}
            </p>
            <VerdictLine photo={photo} />
          </div>
          <StatusBadge photo={photo} />
        </li>
      ))}
    </ul>
  );
}
