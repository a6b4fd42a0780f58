"use client";

import { useIsMutating } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { OpenQuestions } from "@/components/artist/open-question";
import { StartLink } from "@/components/layout/start-link";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ErrorView, Loading } from "@/components/ui/page-states";
import { TextLink } from "@/components/ui/text-link";
import { hasCode } from "@/lib/client/api/api";
import { UPLOAD_KEY, useBatch } from "@/lib/client/photos/photo-queries";
import { useLiveBatch } from "@/lib/client/photos/use-live-batch";
import { useTimeout } from "@/lib/client/ui/use-timeout";
import { batchPhase } from "@/lib/domain/photos/job-status";
import { countOf } from "@/lib/domain/plural";
import type { Restoration } from "@/lib/domain/replies/photos";
import { hasUsableResult, isUnfinished } from "@/lib/domain/photos/photos";
import { SECOND } from "@/lib/domain/time";
import { ArtistNotice } from "./artist-notice";
import { BatchStatus } from "./batch-status";
import { JobList } from "./job-list";
import { PhotoInHand } from "./photo-in-hand";
import { PhotoNotFound } from "./photo-not-found";
import { ProcessingFailure } from "./processing-failure";

const PAUSE_WHEN_DONE = 2 * SECOND;

interface ProcessingProps {
  id: string;
  /** By default the customer goes on to the results page. */
  onComplete?(): void;
}

function BatchProgress({
  id,
  photos,
  onComplete,
}: Required<ProcessingProps> & { photos: Restoration[] }): ReactElement {
  const connectionError = useLiveBatch(id, photos);
  // While more photos are on their way the batch is not over, whatever became of the first.
  const isGrowing = useIsMutating({ mutationKey: UPLOAD_KEY }) > 0;
  const isAtRest = !photos.some(({ status }) => isUnfinished(status));
  const phase = isGrowing && isAtRest ? "queued" : batchPhase(photos);
  const finishedCount = photos.filter(hasUsableResult).length;
  const waiting = photos.find((photo) => isUnfinished(photo.status));
  useTimeout(onComplete, phase === "completed" ? PAUSE_WHEN_DONE : null);

  const seeFinished = finishedCount > 0 && phase !== "completed" && (
    <Button variant="secondary" onClick={onComplete}>
      See {countOf(finishedCount, "Finished Photo")}
    </Button>
  );

  if (phase === "failed") {
    return (
      <div className="mx-auto flex max-w-2xl flex-col gap-5">
        <ProcessingFailure photos={photos}>{seeFinished}</ProcessingFailure>
        <OpenQuestions photos={photos} />
        <JobList photos={photos} />
      </div>
    );
  }

  return (
    <div className="tall:max-w-xl sm:not-tall:grid-cols-[1fr_2fr] mx-auto grid gap-4">
      <PhotoInHand photos={photos} />
      <div className="flex min-w-0 flex-col gap-4">
        <BatchStatus photos={photos} phase={phase} mode={waiting?.mode ?? "ai"} />
        {connectionError && <Notice tone="warn">{connectionError}</Notice>}
        {seeFinished}
        <OpenQuestions photos={photos} />
        {waiting?.mode === "human" && !waiting.isAwaitingAnswer && (
          <ArtistNotice dueAt={waiting.dueAt} />
        )}
        {waiting?.mode === "ai" && (
          <p className="text-muted text-center">
            A photo takes under 2 minutes once it starts. You may leave: it will be in your{" "}
            <TextLink href="/history">history</TextLink>.
          </p>
        )}
        {photos.length > 1 && (
          <details open={photos.some(({ status }) => status === "error")}>
            <summary className="link py-2 text-center">See each photo</summary>
            <JobList photos={photos} />
          </details>
        )}
      </div>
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
          <StartLink variant="secondary">Back to Upload</StartLink>
        </>
      }
    >
      <p>Failed to get processing status</p>
      <p>{batch.error.message}</p>
    </ErrorView>
  );
}
