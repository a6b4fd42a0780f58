"use client";

import { PaletteIcon } from "lucide-react";
import type { ReactElement } from "react";
import { PreviewQuestion } from "@/components/feedback/preview-question";
import { ElsewhereButton } from "@/components/rebuild/elsewhere-button";
import { RebuildOffer } from "@/components/rebuild/rebuild-offer";
import { SmallButton } from "@/components/ui/button";
import { nextStepFor } from "@/lib/domain/results/next-step";
import { isRebuilding } from "@/lib/domain/studio/studio";
import { OneTapEdits } from "./one-tap-edits";
import type { ChoosableResult } from "./shown-result";

/** The ways to a better result, from the quickest. The main action is not repeated. */
export function MoreHelp({
  onAskArtist,
  ...props
}: ChoosableResult & { onAskArtist(): void }): ReactElement {
  const { photo, studio, option } = props;
  const step = nextStepFor(photo, option, studio);
  return (
    <>
      <div className="flex max-w-xl flex-col gap-3">
        {option !== "rebuilt" && <OneTapEdits {...props} />}
        {studio?.hosted && step !== "rebuild" && !photo.resultSizes.rebuilt && (
          <RebuildOffer
            photo={photo}
            studio={studio}
            hosted={{ ...studio.hosted, unfinishedIds: [] }}
          />
        )}
        <ElsewhereButton photoId={photo.id} disabled={!studio || isRebuilding(studio)} />
        {step !== "artist" && !studio?.linkedId && (
          <SmallButton disabled={!studio} onClick={onAskArtist}>
            <PaletteIcon /> Hand to an Artist
          </SmallButton>
        )}
      </div>
      {!photo.isPaid && <PreviewQuestion photo={photo} />}
    </>
  );
}
