"use client";

import { SparklesIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { PlaceView } from "@/components/studio/viewer/place-view";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useHostedProgress, useHostedRequest } from "@/lib/client/studio/hosted-queries";
import { previewUrl } from "@/lib/client/studio/studio-queries";
import type { HostedState } from "@/lib/domain/replies/studio";
import {
  describeConcerns,
  FEATURE_NAMES,
  type GuideFindings,
  hasHardlyChanged,
  VERDICT_TITLES,
} from "@/lib/domain/results/report";
import { describeGuideFindings } from "@/lib/domain/studio/hosted";
import type { ShownResult } from "./shown-result";
import { RemovalsPointer } from "./suggestions";

type VerdictProps = Omit<ShownResult, "option">;

function RebuildOffer({ photoId, hosted }: { photoId: string; hosted: HostedState }): ReactElement {
  const ask = useHostedRequest(photoId, async () => true);
  const isBusy = useHostedProgress(photoId, hosted).some(
    ({ tool, isBusy }) => tool === "rebuild" && isBusy,
  );
  return (
    <>
      <SmallButton
        isBusy={isBusy}
        disabled={hosted.needsVerifiedEmail}
        onClick={() => ask("rebuild")}
      >
        <SparklesIcon /> Rebuild It, Free
      </SmallButton>
      <p className="text-sm">
        This sends a copy of your photo to {hosted.provider}. We use its work only where your print
        is damaged.
        {hosted.needsVerifiedEmail && " It needs an account with a verified email address."}
      </p>
    </>
  );
}

function GuideFindingsNotice({
  photo,
  studio,
  findings,
}: VerdictProps & { findings: GuideFindings }): ReactElement {
  const sentences = describeGuideFindings(findings);
  return (
    <Notice tone={sentences.length > 0 ? "warn" : "good"}>
      <p className="font-semibold">Rebuilt where the print was damaged</p>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {findings.features.length === 0 && <p>Every face is still your print&apos;s own.</p>}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {findings.features.map(({ feature, box }, index) => (
          <PlaceView
            key={index}
            src={previewUrl(photo, studio, "option1", true)}
            photo={photo}
            place={box}
            label={`Where ${FEATURE_NAMES[feature]} was rebuilt`}
          />
        ))}
      </div>
    </Notice>
  );
}

/** What the customer should know before paying. */
export function Verdict({ photo, studio }: VerdictProps): ReactNode {
  const { report } = photo;
  if (!report) return null;
  const findings = studio?.touchUp.edits.isRebuilt && studio.guide.findings;
  if (findings) return <GuideFindingsNotice photo={photo} studio={studio} findings={findings} />;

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
      <RemovalsPointer photo={photo} studio={studio} />
      {state !== "finished" && studio?.hosted && (
        <RebuildOffer photoId={photo.id} hosted={studio.hosted} />
      )}
      {concerns.length > 0 && (
        <p>Touch Up is free, or choose Hand to an Artist, who can do more.</p>
      )}
    </Notice>
  );
}
