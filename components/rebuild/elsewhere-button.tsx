"use client";

import { ImageUpIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { apiUrl } from "@/lib/client/api/api";
import { useStudioChange } from "@/lib/client/studio/studio-queries";

const GuideModal = dialogOnDemand(async () => (await import("./guide-modal")).GuideModal);

export function ElsewhereButton({
  photoId,
  disabled,
}: {
  photoId: string;
  disabled?: boolean;
}): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const guide = useStudioChange("POST /studio/{id}/guide", photoId);
  return (
    <>
      <SmallButton disabled={disabled} onClick={() => setIsOpen(true)}>
        <ImageUpIcon /> Restored It Elsewhere?
      </SmallButton>
      {isOpen && (
        <GuideModal
          printUrl={apiUrl("GET /studio/{id}/prepared", { id: photoId })}
          submit={(uploadId) => guide.mutateAsync({ uploadId })}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
