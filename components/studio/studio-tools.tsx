"use client";

import { BrushIcon, CircleHelpIcon, PaletteIcon, Share2Icon } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import type { ChoosableResult } from "@/components/results/shown-result";
import { TouchUpStatus } from "@/components/studio/touch-up/touch-up-status";
import { SmallButton, SmallButtonLink } from "@/components/ui/button";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { openQuestionsOf } from "@/lib/client/studio/open-questions";
import { useStudioChange } from "@/lib/client/studio/studio-queries";
import { readUnsentEdits } from "@/lib/client/studio/unsent-edits";
import { showError } from "@/lib/client/ui/toast";
import { countOf } from "@/lib/domain/plural";
import { isRebuilding } from "@/lib/domain/studio/studio";
import type { Question } from "@/lib/domain/studio/suggestions";
import { photoPath } from "@/lib/domain/results/photo-path";

export const TouchUpModal = dialogOnDemand(
  async () => (await import("./touch-up/touch-up-modal")).TouchUpModal,
);
const ShareModal = dialogOnDemand(async () => (await import("./share-modal")).ShareModal);

type Dialog = "touch-up" | Question["kind"] | "share";

/** While the studio loads the buttons hold their place, so the page does not jump. */
export function StudioTools({ photo, studio, option, onChoose }: ChoosableResult): ReactElement {
  // A reload interrupted a touch-up, and the dialog goes on saving it.
  const [dialog, setDialog] = useState<Dialog | null>(() =>
    readUnsentEdits(photo.id).length > 0 ? "touch-up" : null,
  );
  const applyAgain = useStudioChange("PATCH /studio/{id}/touch-up", photo.id);
  const shared = { photo, option, onClose: () => setDialog(null) };
  const isAi = photo.mode === "ai";
  const isTouchingUp = dialog !== null && dialog !== "share";
  // A try that arrived during a touch-up would take the picture from under her brush.
  const isBeingReplaced = option === "rebuilt" && studio !== undefined && isRebuilding(studio);
  const open =
    studio && option !== "rebuilt" && !photo.isPaid
      ? openQuestionsOf(photo, studio.touchUp.edits)
      : [];
  // What we removed comes first, and then what we left.
  const kind = open[0]?.kind;
  const count = open.filter((question) => question.kind === kind).length;

  const touchUpButton = useRef<HTMLButtonElement>(null);
  function askQuestions(): void {
    // The dialog gives the focus back to where it was, and this button goes with the last answer.
    touchUpButton.current?.focus();
    setDialog(kind);
  }

  return (
    <>
      <div role="group" aria-label="Studio" className="flex flex-wrap gap-2 *:grow empty:hidden">
        {isAi && (
          <SmallButton
            ref={touchUpButton}
            disabled={!studio || isBeingReplaced}
            onClick={() => setDialog("touch-up")}
          >
            <BrushIcon /> Touch Up
          </SmallButton>
        )}
        {kind && (
          <SmallButton onClick={askQuestions}>
            <CircleHelpIcon /> Check {countOf(count, kind === "removal" ? "Repair" : "Spot")}
          </SmallButton>
        )}
        {photo.isPaid && (
          <SmallButton disabled={!studio} onClick={() => setDialog("share")}>
            <Share2Icon /> Share
          </SmallButton>
        )}
        {studio?.linkedId && (
          <SmallButtonLink href={photoPath(studio.linkedId)}>
            <PaletteIcon /> {isAi ? "See the Artist's Version" : "See the AI Version"}
          </SmallButtonLink>
        )}
      </div>
      {studio && !isTouchingUp && (
        <TouchUpStatus
          status={studio.touchUp.status}
          onRetry={() => applyAgain.mutate({}, { onError: showError })}
        />
      )}
      {studio && isTouchingUp && (
        <TouchUpModal
          {...shared}
          studio={studio}
          asks={dialog === "touch-up" ? undefined : dialog}
          onChoose={onChoose}
        />
      )}
      {studio && dialog === "share" && <ShareModal {...shared} share={studio.share} />}
    </>
  );
}
