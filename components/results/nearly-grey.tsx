"use client";

import { type ReactElement, useState } from "react";
import { TouchUpModal } from "@/components/studio/studio-tools";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { wantsHints } from "@/lib/domain/studio/option-edits";
import type { ChoosableResult } from "./shown-result";

/** Leads from an In Color that shows little colour to the hints. Her first hint ends the line, but not the dialog. */
export function NearlyGrey({ studio, ...shown }: ChoosableResult): ReactElement | null {
  const [isOpen, setIsOpen] = useState(false);
  if (!studio) return null;
  return (
    <>
      {shown.option === "colour" && wantsHints(shown.photo.report, studio.touchUp.edits) && (
        <Notice>
          <p>We could guess few colors here, so it is still nearly gray.</p>
          <SmallButton onClick={() => setIsOpen(true)}>Choose the Colors</SmallButton>
        </Notice>
      )}
      {isOpen && <TouchUpModal {...shown} studio={studio} onClose={() => setIsOpen(false)} />}
    </>
  );
}
