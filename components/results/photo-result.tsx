"use client";

import type { ReactElement, ReactNode } from "react";
import { RefundPromise } from "@/components/help/refund-promise";
import { GiftOffer } from "@/components/prints/gift-offer";
import { RebuildStatus } from "@/components/rebuild/rebuild-status";
import { UnseenTry } from "@/components/rebuild/unseen-try";
import { StudioTools } from "@/components/studio/studio-tools";
import { nextStepFor } from "@/lib/domain/results/next-step";
import { CopyNote } from "./copy-note";
import { MainPicture } from "./main-picture";
import { NearlyGrey } from "./nearly-grey";
import { NegativeQuestion } from "./negative-question";
import type { ChoosableResult } from "./shown-result";
import { Verdict } from "./verdict";

interface PhotoResultProps extends ChoosableResult {
  /** False for an admin who is looking at a customer's photo. */
  isOwn: boolean;
  /** The batch's small pictures. */
  strip: ReactNode;
  /** The actions, under the verdict. */
  children: ReactNode;
}

export function PhotoResult({ isOwn, strip, children, ...shown }: PhotoResultProps): ReactElement {
  const { photo, studio, option } = shown;
  return (
    <div className="grid items-start gap-x-6 gap-y-3 md:grid-cols-[minmax(0,1fr)_minmax(0,min(21rem,42%))] md:grid-rows-[auto_1fr]">
      <div className="min-w-0 md:row-span-2">
        <MainPicture {...shown} />
      </div>
      <div className="flex min-w-0 flex-col gap-3">
        <Verdict {...shown} />
        <CopyNote photo={photo} />
        {strip}
      </div>
      <div className="flex min-w-0 flex-col gap-3">
        {isOwn && <NegativeQuestion key={`negative-${photo.id}`} {...shown} />}
        <NearlyGrey key={`grey-${photo.id}`} {...shown} />
        {studio && <RebuildStatus key={`status-${photo.id}`} photo={photo} studio={studio} />}
        {studio && <UnseenTry key={`try-${photo.id}`} {...shown} studio={studio} />}
        {children}
        {isOwn && <StudioTools key={`tools-${photo.id}`} {...shown} />}
        {!photo.isPaid && (
          <p className="text-muted text-sm">
            This is a watermarked preview. Purchase to download the full-quality, watermark-free
            image.
          </p>
        )}
        {nextStepFor(photo, option, studio) === "buy" && <RefundPromise />}
        {isOwn && !photo.preparedForBatchId && <GiftOffer photo={photo} chosen={option} />}
      </div>
    </div>
  );
}
