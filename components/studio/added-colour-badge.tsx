import type { ReactElement } from "react";
import { Badge } from "@/components/ui/notice";

export function AddedColourBadge(): ReactElement {
  return <Badge tone="warn">Color added by AI</Badge>;
}
