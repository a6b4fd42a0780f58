import type { ReactElement } from "react";
import { Badge, type Tone } from "@/components/ui/notice";
import type { PhotoStatus } from "@/lib/domain/photos/photos";

const LOOKS: Record<PhotoStatus | "declined", { label: string; tone: Tone }> = {
  uploaded: { label: "Pending", tone: "plain" },
  processing: { label: "Processing", tone: "warn" },
  completed: { label: "Completed", tone: "good" },
  error: { label: "Error", tone: "bad" },
  declined: { label: "Declined", tone: "warn" },
};

export function StatusBadge({
  status,
  isDeclined,
}: {
  status: PhotoStatus;
  isDeclined?: boolean;
}): ReactElement {
  const { label, tone } = LOOKS[isDeclined ? "declined" : status];
  return (
    <Badge tone={tone} className="shrink-0">
      {label}
    </Badge>
  );
}
