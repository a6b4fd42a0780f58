"use client";

import { type ReactElement, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import type { EditsInHand } from "@/lib/client/studio/use-edits";
import { hasEdits } from "@/lib/domain/studio/edits";
import { startingOver } from "@/lib/domain/studio/undo-steps";
import { withoutRebuilt } from "@/lib/domain/studio/option-edits";

export function StartOver({
  inHand,
  onDone,
}: {
  inHand: EditsInHand;
  onDone(): void;
}): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <SmallButton
        onClick={() => setIsAsking(true)}
        disabled={!hasEdits(withoutRebuilt(inHand.edits))}
      >
        Start Over
      </SmallButton>
      {isAsking && (
        <ConfirmModal
          title="Start Over?"
          confirmLabel="Start Over"
          onConfirm={() => {
            inHand.change(startingOver(inHand.edits));
            onDone();
          }}
          onClose={() => setIsAsking(false)}
        >
          This removes your strokes and other changes, and brings back our own restoration. A
          Rebuilt version stays as it is.
        </ConfirmModal>
      )}
    </>
  );
}
