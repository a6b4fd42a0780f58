"use client";

import { PaletteIcon } from "lucide-react";
import type { ReactElement } from "react";
import { RebuildOffer } from "@/components/rebuild/rebuild-offer";
import { Button } from "@/components/ui/button";
import type { Ticks } from "@/lib/client/cart/use-ticks";
import type { Restoration } from "@/lib/domain/replies/photos";
import { nextStepFor } from "@/lib/domain/results/next-step";
import { creditOn, wantsRebuild } from "@/lib/domain/studio/studio";
import { BuyButton } from "./buy-button";
import { SaveButtons } from "./save-buttons";
import type { ShownResult } from "./shown-result";

interface ResultActionsProps extends ShownResult {
  isOwn: boolean;
  batch: Restoration[];
  ticks: Ticks;
  onAskArtist(): void;
}

/** The one action that follows from the verdict. Buying stays within reach where that is another. */
export function ResultActions({
  isOwn,
  batch,
  ticks,
  onAskArtist,
  ...shown
}: ResultActionsProps): ReactElement {
  const { photo, studio, option } = shown;
  const step = nextStepFor(photo, option, studio);
  // Until the studio tells, a tap that was meant for paying could land on another action.
  const isUndecided = isOwn && !studio && step === "buy" && wantsRebuild(photo);
  return (
    <>
      {isUndecided && (
        <div className="action-bar">
          <Button disabled>One moment...</Button>
        </div>
      )}
      {step === "save" && <SaveButtons photo={photo} option={option} batch={batch} />}
      {step === "rebuild" && studio?.hosted && (
        <RebuildOffer photo={photo} studio={studio} hosted={studio.hosted} isMainAction />
      )}
      {step === "artist" && (
        <div className="action-bar">
          <Button onClick={onAskArtist}>
            <PaletteIcon /> Ask an Artist
          </Button>
          <p className="text-muted text-center text-sm">
            You pay only after you have seen the proof.
          </p>
        </div>
      )}
      {!photo.preparedForBatchId && (step !== "save" || ticks.forSale.length > 0) && (
        <BuyButton
          ticks={ticks}
          credit={creditOn(photo, studio)}
          isOneOfSeveral={batch.length > 1}
          isMainAction={step === "buy" && !isUndecided}
        />
      )}
    </>
  );
}
