import type { ReactElement } from "react";
import { Badge, type Tone } from "@/components/ui/notice";
import type { RestorationStatus } from "@/lib/domain/restorations";

const LOOKS: Record<RestorationStatus, { label: string; tone: Tone }> = {
  uploaded: { label: "Pending", tone: "plain" },
  processing: { label: "Processing", tone: "warn" },
  completed: { label: "Completed", tone: "good" },
  error: { label: "Error", tone: "bad" },
};

export function StatusBadge({ status }: { status: RestorationStatus }): ReactElement {
  return (
    <Badge tone={LOOKS[status].tone} className="shrink-0">
      {LOOKS[status].label}
    </Badge>
  );
}
