"use client";

import { PencilIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import type { Restoration } from "@/lib/domain/replies/photos";
import { CaptionModal } from "./dialogs";

export function CaptionButton({ photo }: { photo: Restoration }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <SmallButton variant="quiet" className="px-2" onClick={() => setIsOpen(true)}>
        <PencilIcon /> Details
      </SmallButton>
      {isOpen && <CaptionModal photo={photo} onClose={() => setIsOpen(false)} />}
    </>
  );
}
