"use client";

import { LayoutGridIcon } from "lucide-react";
import { useRouter, useSearchParams } from "next/navigation";
import { type ReactElement, useState } from "react";
import { CaptionButton } from "@/components/albums/caption-button";
import { AskForChanges } from "@/components/artist/ask-for-changes";
import { StartLink } from "@/components/layout/start-link";
import { BatchRebuilds } from "@/components/rebuild/batch-rebuilds";
import { useArtistDialog } from "@/components/studio/use-artist-dialog";
import { Button, SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ErrorView, Loading } from "@/components/ui/page-states";
import { Pager } from "@/components/ui/pager";
import { TextLink } from "@/components/ui/text-link";
import { hasCode } from "@/lib/client/api/api";
import { useBatch } from "@/lib/client/photos/photo-queries";
import { usePreviewView } from "@/lib/client/photos/use-preview-view";
import { useIsGuest, useUser } from "@/lib/client/ui/shop-context";
import { useChosenOption, useStudio } from "@/lib/client/studio/studio-queries";
import { useAccountGate } from "@/lib/client/account/use-account-gate";
import { useLiveBatch } from "@/lib/client/photos/use-live-batch";
import { useTicks } from "@/lib/client/cart/use-ticks";
import { useTimeout } from "@/lib/client/ui/use-timeout";
import { titleOf } from "@/lib/domain/albums/caption";
import { canShowResults } from "@/lib/domain/photos/job-status";
import { countOf } from "@/lib/domain/plural";
import type { BatchWork } from "@/lib/domain/replies/many";
import type { Restoration } from "@/lib/domain/replies/photos";
import { hasUsableResult, isUnfinished } from "@/lib/domain/photos/photos";
import { needsHelp } from "@/lib/domain/results/next-step";
import type { ResultOption } from "@/lib/domain/results/options";
import { opensOnGrid } from "@/lib/domain/selection/needs";
import { BatchGrid } from "./grid/batch-grid";
import { PhotoResult } from "./photo-result";
import { PhotoStrip } from "./photo-strip";
import { PreparedNotice } from "./prepared-notice";
import { ResultActions } from "./result-actions";
import { ResultFolds } from "./result-folds";
import { asksForGrid, openGrid, showPhoto } from "./results-address";

interface ResultsProps {
  id: string;
  /** What came with the page, so that the pictures need not wait for the scripts. */
  sent?: Restoration[];
  sentWork?: BatchWork;
  /** Given in the wizard, which has a payment step of its own. The cart has been filled. */
  onPurchase?(): void;
  onNotReady?(): void;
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

/** It must be true, so a photo that is still ruined is not called restored. */
function headlineOf(photo: Restoration, option: ResultOption, isOneOfSeveral: boolean): string {
  if (needsHelp(photo, option)) return isOneOfSeveral ? "Your Photos" : "Your Photo";
  return isOneOfSeveral ? "Photos Restored!" : "Restoration Complete!";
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
  const isGuest = useIsGuest();
  const { data: studio } = useStudio(photo, isOwn);
  const [option, choose] = useChosenOption(photo, isOwn);
  usePreviewView(photo.id, isOwn);
  const unfinished = batch.filter((photo) => !hasUsableResult(photo));

  const router = useRouter();
  const ticks = useTicks(
    photos,
    studio?.handedOverIds,
    onPurchase ?? (() => router.push("/checkout")),
  );
  // Outside the wizard, an unpaid download is the watermarked file.
  const buyThis = useAccountGate()("buy", () => ticks.buy(photo), [
    ...new Set([...ticks.ticked, photo]),
  ]);
  const purchase = onPurchase && buyThis;

  const [askArtist, artistDialog] = useArtistDialog({ photo, studio });
  const shown = { photo, studio, option, onChoose: choose };
  const strip = photos.length > 1 && (
    <PhotoStrip photos={photos} shownId={photo.id} ticks={ticks} onShow={showPhoto} />
  );
  const toGrid = batch.length > 1 && (
    <SmallButton variant="quiet" className="px-2" onClick={openGrid}>
      <LayoutGridIcon /> All {batch.length} Photos
    </SmallButton>
  );

  return (
    <div className="flex flex-col gap-5">
      {opensOnGrid(batch) && <div className="sm:tall:-mt-6 -mt-4 -mb-3 -ml-2">{toGrid}</div>}
      <div className="sm:tall:-mt-4 -mt-2 -mb-3 flex items-center justify-between gap-2">
        <div className="min-w-0">
          <h1 className="text-xl sm:text-2xl">{headlineOf(photo, option, photos.length > 1)}</h1>
          <p dir="auto" className="text-muted truncate leading-tight">
            {titleOf(photo.caption)}
          </p>
        </div>
        <Pager
          label="Photos"
          isCompact
          current={index + 1}
          total={photos.length}
          onChange={(next) => showPhoto(photos[next - 1])}
        />
      </div>
      <PhotoResult {...shown} isOwn={isOwn} strip={strip}>
        {unfinished.length > 0 && <UnfinishedNotice id={id} photos={unfinished} />}
        {studio?.hosted && (
          <BatchRebuilds
            hosted={studio.hosted}
            others={photos.filter((other) => other !== photo)}
            onShow={showPhoto}
          />
        )}
        <ResultActions
          photo={photo}
          studio={studio}
          option={option}
          isOwn={isOwn}
          batch={photos}
          ticks={ticks}
          onAskArtist={askArtist}
        />
      </PhotoResult>
      {photo.mode === "human" && <AskForChanges photo={photo} />}
      <ResultFolds {...shown} isOwn={isOwn} onAskArtist={askArtist} onPurchase={purchase} />
      {artistDialog}
      <div className="flex flex-wrap justify-center gap-2">
        <StartLink variant="secondary">Restore Another Photo</StartLink>
        {isOwn && !isGuest && <CaptionButton key={photo.id} photo={photo} />}
        {!opensOnGrid(batch) && toGrid}
      </div>
    </div>
  );
}

function GridOrPhoto(props: ResultsProps & { batch: Restoration[] }): ReactElement {
  // Fixed at first, so that the screen does not flip as photos arrive or are deleted.
  const [isLarge] = useState(opensOnGrid(props.batch));
  const isGrid = asksForGrid(useSearchParams(), isLarge);
  return isGrid ? <BatchGrid {...props} /> : <BatchResults {...props} />;
}

export function ResultsScreen(props: ResultsProps): ReactElement {
  const { id, sent, onNotReady } = props;
  const router = useRouter();
  const { data: batch, error, isFetching, refetch } = useBatch(id, sent);
  const isMissing = hasCode(error, "not_found");
  const isReady = batch !== undefined && canShowResults(batch);
  const goToProcessing = onNotReady ?? (() => router.replace(`/processing/${id}`));
  useTimeout(goToProcessing, batch && !isReady && !isFetching ? 0 : null);

  if (isReady && !isMissing)
    return (
      <>
        <PreparedNotice photos={batch} />
        <GridOrPhoto {...props} batch={batch} />
      </>
    );
  if (!error) return <Loading />;
  return (
    <ErrorView
      title="Error Loading Results"
      actions={
        <>
          {!isMissing && <Button onClick={() => refetch()}>Try Again</Button>}
          <StartLink variant={isMissing ? "primary" : "secondary"}>Back to Upload</StartLink>
        </>
      }
    >
      {isMissing ? "Results not found" : "Failed to load results"}
    </ErrorView>
  );
}
