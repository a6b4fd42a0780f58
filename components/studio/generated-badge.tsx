import type { ReactNode } from "react";
import { Badge } from "@/components/ui/notice";
import type { Restoration } from "@/lib/domain/replies/photos";

/** Says what a model has made up in a picture, if anything. */
export function GeneratedBadge({
  picture,
}: {
  picture?: { hasAddedColour?: boolean; rebuild?: unknown };
}): ReactNode {
  if (picture?.rebuild) return <Badge tone="warn">Rebuilt by AI</Badge>;
  return picture?.hasAddedColour && <Badge tone="warn">Color added by AI</Badge>;
}

/** For the thumbnail that stands for a photo. */
export function CoverBadge({ photo }: { photo: Restoration }): ReactNode {
  return <GeneratedBadge picture={photo.resultSizes[photo.chosenOption]} />;
}
