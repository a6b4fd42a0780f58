import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/text-link";
import type { Restoration } from "@/lib/domain/replies/photos";
import { photoPath } from "@/lib/domain/results/photo-path";

export function CopyNote({ photo: { copyOfId, isPaid } }: { photo: Restoration }): ReactNode {
  if (!copyOfId || isPaid) return null;
  return (
    <p className="text-muted">
      This looks like a copy of <TextLink href={photoPath(copyOfId)}>an earlier photo</TextLink>.
    </p>
  );
}
