"use client";

import { CircleCheckIcon, ClockIcon, LoaderCircleIcon } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ErrorView, Loading, MessageView } from "@/components/ui/page-states";
import { ProgressBar } from "@/components/ui/progress-bar";
import { TextLink } from "@/components/ui/text-link";
import { hasCode } from "@/lib/client/api/api";
import { useBatch } from "@/lib/client/photos/photo-queries";
import { useLiveBatch } from "@/lib/client/photos/use-live-batch";
import { useTimeout } from "@/lib/client/ui/use-timeout";
import { batchPhase, overallProgress } from "@/lib/domain/photos/job-status";
import { countOf } from "@/lib/domain/plural";
import type { Restoration } from "@/lib/domain/replies/photos";
import { hasUsableResult, isUnfinished, type Mode } from "@/lib/domain/photos/photos";
import { SECOND } from "@/lib/domain/time";
import { ArtistNotice } from "./artist-notice";
import { JobList } from "./job-list";
import { PhotoNotFound } from "./photo-not-found";
import { ProcessingFailure } from "./processing-failure";

const PAUSE_WHEN_DONE = 2 * SECOND;

interface ProcessingProps {
  id: string;
  /** By default the customer goes on to the results page. */
  onComplete?(): void;
}

const STATUS_TEXTS: Record<"queued" | "working", Record<Mode, string>> = {
  queued: {
    ai: "Uploaded successfully, starting AI analysis",
    human: "Uploaded successfully, queued for professional restoration",
  },
  working: { ai: "AI is analyzing and restoring...", human: "Professional artist is restoring..." },
};

function BatchProgress({
  id,
  photos,
  onComplete,
}: Required<ProcessingProps> & { photos: Restoration[] }): ReactElement {
  const connectionError = useLiveBatch(id, photos);
  const phase = batchPhase(photos);
  const percent = overallProgress(photos);
  const finishedCount = photos.filter(hasUsableResult).length;
  const waiting = photos.find((photo) => isUnfinished(photo.status));
  useTimeout(onComplete, phase === "completed" ? PAUSE_WHEN_DONE : null);

  const seeFinished = finishedCount > 0 && phase !== "completed" && (
    <Button variant="secondary" onClick={onComplete}>
      See {countOf(finishedCount, "Finished Photo")}
    </Button>
  );

  return (
    <div className="mx-auto flex max-w-2xl flex-col gap-5">
      {phase === "failed" && <ProcessingFailure photos={photos}>{seeFinished}</ProcessingFailure>}
      {phase === "completed" && (
        <MessageView icon={<CircleCheckIcon className="text-good" />} title="All Photos Restored!">
          <p role="status">Taking you to your preview...</p>
        </MessageView>
      )}
      {waiting && (phase === "queued" || phase === "working") && (
        <MessageView
          icon={phase === "working" ? <LoaderCircleIcon className="animate-spin" /> : <ClockIcon />}
          title={photos.length > 1 ? "Restoring Your Photos" : "Restoring Your Photo"}
          actions={seeFinished}
        >
          <div role="status">
            <p>{STATUS_TEXTS[phase][waiting.mode]}</p>
            {phase === "queued" && waiting.mode === "ai" && (
              <p>
                Your {finishedCount > 0 && "next "}photo is in line. Customers take turns, so it
                will start soon.
              </p>
            )}
            {photos.length > 1 && (
              <p>
                {finishedCount} of {photos.length} finished
              </p>
            )}
          </div>
        </MessageView>
      )}

      {phase !== "failed" && waiting?.mode !== "human" && (
        <div className="space-y-1">
          <p className="flex justify-between font-semibold">
            <span>Overall progress</span>
            <span>{percent}%</span>
          </p>
          <ProgressBar label="Overall progress" percent={percent} />
        </div>
      )}
      {connectionError && <Notice tone="warn">{connectionError}</Notice>}
      {waiting?.mode === "human" && <ArtistNotice dueAt={waiting.dueAt} />}
      <JobList photos={photos} />
      {waiting?.mode === "ai" && (
        <p className="text-muted text-center">
          Each photo takes under 2 minutes once it starts. You may leave this page: the work goes
          on, and you will find it in your <TextLink href="/history">history</TextLink>.
        </p>
      )}
    </div>
  );
}

export function ProcessingScreen({ id, onComplete }: ProcessingProps): ReactElement {
  const router = useRouter();
  const batch = useBatch(id);
  if (hasCode(batch.error, "not_found")) return <PhotoNotFound />;
  if (batch.data) {
    return (
      <BatchProgress
        id={id}
        photos={batch.data}
        onComplete={onComplete ?? (() => router.replace(`/results/${id}`))}
      />
    );
  }
  if (!batch.error) return <Loading />;
  return (
    <ErrorView
      title="Processing Failed"
      actions={
        <>
          <Button onClick={() => location.reload()}>Try Again</Button>
          <ButtonLink href="/" variant="secondary">
            Back to Upload
          </ButtonLink>
        </>
      }
    >
      <p>Failed to get processing status</p>
      <p>{batch.error.message}</p>
    </ErrorView>
  );
}
