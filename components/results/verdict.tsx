"use client";

import type { ReactNode } from "react";
import { ElsewhereButton } from "@/components/rebuild/elsewhere-button";
import { RebuildOffer } from "@/components/rebuild/rebuild-offer";
import { Notice } from "@/components/ui/notice";
import { describeConcerns, hasHardlyChanged, VERDICT_TITLES } from "@/lib/domain/results/report";
import { isRebuilding, wantsRebuild } from "@/lib/domain/studio/studio";
import type { ShownResult } from "./shown-result";
import { RemovalsPointer } from "./suggestions";

/** What the customer should know before paying. */
export function Verdict({ photo, studio }: Omit<ShownResult, "option">): ReactNode {
  const { report } = photo;
  if (!report) return null;
  const concerns = describeConcerns(report);
  const { state } = report.verdict;
  const isUnchanged = hasHardlyChanged(report);
  if (!state && concerns.length === 0 && !isUnchanged) return null;
  return (
    <Notice tone={concerns.length > 0 || isUnchanged ? "warn" : "good"}>
      {state && <p className="font-semibold">{VERDICT_TITLES[state]}</p>}
      {isUnchanged && (
        <p>
          This photo has hardly changed, since we found little to mend.
          {!photo.isPaid && " Compare before you buy."}
        </p>
      )}
      {concerns.map((concern) => (
        <p key={concern}>{concern}</p>
      ))}
      {concerns.length === 0 && !isUnchanged && report.repair.marks > 0 && (
        <p>We mended the damage that we found.</p>
      )}
      {wantsRebuild(photo) && studio?.hosted && (
        <RebuildOffer photo={photo} studio={studio} hosted={studio.hosted} />
      )}
      {wantsRebuild(photo) && studio && !studio.hosted && (
        <>
          <p>A chatbot can redraw it, and we put the real faces back at no extra price.</p>
          <ElsewhereButton key={photo.id} photoId={photo.id} disabled={isRebuilding(studio)} />
        </>
      )}
      <RemovalsPointer photo={photo} studio={studio} />
      {concerns.length > 0 && (
        <p>Touch Up is free, or choose Hand to an Artist, who can do more.</p>
      )}
    </Notice>
  );
}
