import type { ReactElement } from "react";
import { Badge, type Tone } from "@/components/ui/notice";
import { declineReasonOf } from "@/lib/domain/photos/artist-jobs";
import type { PhotoStatus } from "@/lib/domain/photos/photos";
import type { Restoration } from "@/lib/domain/replies/photos";

const LOOKS: Record<PhotoStatus | "declined", { label: string; tone: Tone }> = {
  uploaded: { label: "Pending", tone: "plain" },
  processing: { label: "Processing", tone: "warn" },
  completed: { label: "Completed", tone: "good" },
  error: { label: "Error", tone: "bad" },
  declined: { label: "Declined", tone: "warn" },
};

export function StatusBadge({ photo }: { photo: Restoration }): ReactElement {
  const { label, tone } = LOOKS[declineReasonOf(photo) === null ? photo.status : "declined"];
  return (
    <Badge tone={tone} className="shrink-0">
      {label}
    </Badge>
  );
}
