"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { type ReactElement, useState } from "react";
import { AskForChanges } from "@/components/artist/ask-for-changes";
import { PreviewQuestion } from "@/components/feedback/preview-question";
import { BatchRebuilds } from "@/components/rebuild/batch-rebuilds";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ErrorView, Loading } from "@/components/ui/page-states";
import { Pager } from "@/components/ui/pager";
import { TextLink } from "@/components/ui/text-link";
import { hasCode } from "@/lib/client/api/api";
import { useBatch } from "@/lib/client/photos/photo-queries";
import { useUser } from "@/lib/client/ui/shop-context";
import { useChosenOption, useStudio } from "@/lib/client/studio/studio-queries";
import { useAccountGate } from "@/lib/client/account/use-account-gate";
import { useLiveBatch } from "@/lib/client/photos/use-live-batch";
import { useTicks } from "@/lib/client/cart/use-ticks";
import { useTimeout } from "@/lib/client/ui/use-timeout";
import { canShowResults } from "@/lib/domain/photos/job-status";
import { countOf } from "@/lib/domain/plural";
import type { Restoration } from "@/lib/domain/replies/photos";
import { hasUsableResult, isUnfinished } from "@/lib/domain/photos/photos";
import { PhotoResult } from "./photo-result";
import { PhotoStrip } from "./photo-strip";
import { PurchasePanel } from "./purchase-panel";
import { WorkDone } from "./work-done";

interface ResultsProps {
  id: string;
  /** What came with the page, so that the pictures need not wait for the scripts. */
  sent?: Restoration[];
  /** Given in the wizard, which has a payment step of its own. The cart has been filled. */
  onPurchase?(): void;
  onNotReady?(): void;
}

/** The photo on screen is in the address, so that a reload or Back returns to it. */
function show(photo: Restoration): void {
  const query = new URLSearchParams(location.search);
  query.set("photo", photo.id);
  history.replaceState(null, "", `?${query}`);
}

function UnfinishedNotice({ id, photos }: { id: string; photos: Restoration[] }): ReactElement {
  const isUnderWay = photos.every(({ status }) => isUnfinished(status));
  return (
    <Notice tone={isUnderWay ? "plain" : "warn"}>
      <p>
        {countOf(photos.length, "photo")} of this batch {photos.length === 1 ? "is" : "are"}{" "}
        {isUnderWay ? "still being restored" : "not finished"}.{" "}
        <TextLink href={`/processing/${id}`}>{isUnderWay ? "See progress" : "See why"}</TextLink>
      </p>
    </Notice>
  );
}

function BatchResults({
  id,
  batch,
  onPurchase,
}: ResultsProps & { batch: Restoration[] }): ReactElement {
  const photos = batch.filter(hasUsableResult);
  useLiveBatch(id, batch);
  // Fixed at first, so that a photo which finishes later does not take the screen.
  const [firstId] = useState((photos.find((photo) => photo.id === id) ?? photos[0]).id);
  const shownId = useSearchParams().get("photo") ?? firstId;
  const index = Math.max(
    0,
    photos.findIndex((photo) => photo.id === shownId),
  );
  const photo = photos[index];
  const isOwn = photo.user.id === useUser().id;
  const { data: studio } = useStudio(photo, isOwn);
  const [option, choose] = useChosenOption(photo, isOwn);
  const unfinished = batch.filter((photo) => !hasUsableResult(photo));

  const router = useRouter();
  const ticks = useTicks(
    photos,
    studio?.handedOverIds,
    onPurchase ?? (() => router.push("/checkout")),
  );
  // Outside the wizard, an unpaid download is the watermarked file.
  const buyThis = useAccountGate()("buy", () => ticks.buy(photo));
  const purchase = onPurchase && buyThis;

  return (
    <div className="flex flex-col gap-5">
      <div className="flex flex-col justify-between gap-3 md:flex-row md:items-end">
        <div className="min-w-0">
          <h1 className="text-3xl sm:text-4xl">
            {photos.length > 1 ? "Photos Restored!" : "Restoration Complete!"}
          </h1>
          <p className="text-muted truncate text-lg">{photo.originalFileName}</p>
        </div>
        <Pager
          label="Photos"
          current={index + 1}
          total={photos.length}
          onChange={(next) => show(photos[next - 1])}
        />
      </div>
      {photos.length > 1 && (
        <PhotoStrip photos={photos} shownId={photo.id} ticks={ticks} onShow={show} />
      )}
      {unfinished.length > 0 && <UnfinishedNotice id={id} photos={unfinished} />}
      <PhotoResult
        isOwn={isOwn}
        photo={photo}
        studio={studio}
        option={option}
        onChoose={choose}
        onPurchase={purchase}
      >
        {studio?.hosted && (
          <BatchRebuilds
            hosted={studio.hosted}
            others={photos.filter((other) => other !== photo)}
            onShow={show}
          />
        )}
        <PurchasePanel
          photo={photo}
          option={option}
          credit={photo.mode === "human" ? studio?.artistCredit : 0}
          batch={photos}
          ticks={ticks}
        />
      </PhotoResult>
      {photo.mode === "human" && <AskForChanges photo={photo} />}
      <PreviewQuestion photo={photo} />
      <WorkDone photo={photo} touchUp={studio?.touchUp} />
      <ButtonLink href="/" variant="secondary" className="self-center">
        Restore Another Photo
      </ButtonLink>
    </div>
  );
}

export function ResultsScreen({ id, sent, onPurchase, onNotReady }: ResultsProps): ReactElement {
  const router = useRouter();
  const { data: batch, error, isFetching, refetch } = useBatch(id, sent);
  const isMissing = hasCode(error, "not_found");
  const isReady = batch !== undefined && canShowResults(batch);
  const goToProcessing = onNotReady ?? (() => router.replace(`/processing/${id}`));
  useTimeout(goToProcessing, batch && !isReady && !isFetching ? 0 : null);

  if (isReady && !isMissing) return <BatchResults id={id} batch={batch} onPurchase={onPurchase} />;
  if (!error) return <Loading />;
  return (
    <ErrorView
      title="Error Loading Results"
      actions={
        <>
          {!isMissing && <Button onClick={() => refetch()}>Try Again</Button>}
          <ButtonLink href="/" variant={isMissing ? "primary" : "secondary"}>
            Back to Upload
          </ButtonLink>
        </>
      }
    >
      {isMissing ? "Results not found" : "Failed to load results"}
    </ErrorView>
  );
}
