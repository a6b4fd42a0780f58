"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { AskForChanges } from "@/components/artist/ask-for-changes";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ErrorView, Loading } from "@/components/ui/page-states";
import { Pager } from "@/components/ui/pager";
import { hasCode } from "@/lib/client/api";
import { useBatch } from "@/lib/client/photo-queries";
import { useUser } from "@/lib/client/shop-context";
import { useStudio } from "@/lib/client/studio-queries";
import { useTimeout } from "@/lib/client/use-timeout";
import { canShowResults } from "@/lib/domain/job-status";
import { countOf } from "@/lib/domain/plural";
import type { Restoration } from "@/lib/domain/restorations";
import { PhotoResult } from "./photo-result";
import { PurchasePanel } from "./purchase-panel";
import { WorkDone } from "./work-done";

interface ResultsProps {
  id: string;
  /** Given in the wizard, where asking for an unpaid download leads to the payment step. */
  onPurchase?(): void;
  onNotReady?(): void;
}

function BatchResults({
  id,
  batch,
  onPurchase,
}: ResultsProps & { batch: Restoration[] }): ReactElement {
  const photos = batch.filter((photo) => photo.status === "completed");
  const [shownId, setShownId] = useState(id);
  const index = Math.max(
    0,
    photos.findIndex((photo) => photo.id === shownId),
  );
  const photo = photos[index];
  const { data: studio } = useStudio(photo, photo.user.id === useUser().id);
  const unfinishedCount = batch.length - photos.length;

  return (
    <div className="flex flex-col gap-5">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0">
          <h1 className="text-3xl sm:text-4xl">
            {photos.length > 1 ? "Photos Restored!" : "Restoration Complete!"}
          </h1>
          <p className="text-muted text-lg">{photo.originalFileName}</p>
        </div>
        <Pager
          label="Photos"
          current={index + 1}
          total={photos.length}
          onChange={(next) => setShownId(photos[next - 1].id)}
        />
      </div>
      {unfinishedCount > 0 && (
        <Notice tone="warn">
          <p>
            {countOf(unfinishedCount, "photo")} of this batch {unfinishedCount === 1 ? "is" : "are"}{" "}
            not finished.{" "}
            <Link href={`/processing/${id}`} className="link">
              See why
            </Link>
          </p>
        </Notice>
      )}
      <PhotoResult photo={photo} studio={studio} onPurchase={onPurchase}>
        <PurchasePanel
          photo={photo}
          credit={photo.mode === "human" ? studio?.artistCredit : 0}
          batch={photos}
          onPurchase={onPurchase}
        />
      </PhotoResult>
      {photo.mode === "human" && <AskForChanges photo={photo} />}
      <WorkDone photo={photo} edits={studio?.touchUp.edits} />
      <ButtonLink href="/" variant="secondary" className="self-center">
        Restore Another Photo
      </ButtonLink>
    </div>
  );
}

export function ResultsScreen({ id, onPurchase, onNotReady }: ResultsProps): ReactElement {
  const router = useRouter();
  const { data: batch, error, isFetching } = useBatch(id);
  const isReady = batch !== undefined && canShowResults(batch);
  const goToProcessing = onNotReady ?? (() => router.replace(`/processing/${id}`));
  useTimeout(goToProcessing, batch && !isReady && !isFetching ? 0 : null);

  if (isReady) return <BatchResults id={id} batch={batch} onPurchase={onPurchase} />;
  if (!error) return <Loading />;
  return (
    <ErrorView
      title="Error Loading Results"
      actions={<ButtonLink href="/">Back to Upload</ButtonLink>}
    >
      {hasCode(error, "not_found") ? "Results not found" : "Failed to load results"}
    </ErrorView>
  );
}
