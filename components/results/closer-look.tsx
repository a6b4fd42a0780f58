"use client";

import { ScanSearchIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { RebuiltPanel } from "@/components/rebuild/rebuilt-panel";
import { SmallButton } from "@/components/ui/button";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { hasCloseUps } from "@/lib/domain/studio/close-ups";
import { FacePairs } from "./face-pairs";
import type { ShownResult } from "./shown-result";

const CloseUpsModal = dialogOnDemand(
  async () => (await import("@/components/studio/close-ups-modal")).CloseUpsModal,
);

/** The faces beside the print's, and any place at full resolution. */
export function CloserLook({ photo, studio, option }: ShownResult): ReactElement {
  const [showsCloseUps, setShowsCloseUps] = useState(false);
  if (option === "rebuilt" && studio) return <RebuiltPanel photo={photo} studio={studio} />;
  return (
    <>
      <FacePairs photo={photo} />
      {studio && hasCloseUps(photo) && (
        <SmallButton className="sm:self-start" onClick={() => setShowsCloseUps(true)}>
          <ScanSearchIcon /> Close-ups
        </SmallButton>
      )}
      {studio && showsCloseUps && (
        <CloseUpsModal
          photo={photo}
          studio={studio}
          option={option}
          onClose={() => setShowsCloseUps(false)}
        />
      )}
    </>
  );
}
