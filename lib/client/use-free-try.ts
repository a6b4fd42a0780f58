// The uploader without its steps: a visitor's photos go on by themselves unless there is something
// for her to decide.
import { useEffect, useState } from "react";
import { withCoupon } from "@/lib/domain/return-path";
import { reloadAt } from "./api";
import {
  currentDraft,
  forgetPhotos,
  type LiveDraft,
  type SelectedPhoto,
  useDraft,
} from "./draft-store";
import { readLandingCoupon } from "./landing-tracking";
import { lookAgain, waitingForLook, withFailedLook } from "./look-at-photo";
import { useAllowances } from "./photo-queries";
import { type BatchUpload, useBatchUpload } from "./use-batch-upload";
import { useProposals } from "./use-proposals";
import { countPhotos, isDuplicate, isRefused, type Selection, useSelection } from "./use-selection";
import { useTimeout } from "./use-timeout";

export interface FreeTry {
  draft: LiveDraft;
  selection: Selection;
  upload: BatchUpload;
  /** How many more photos she may try. */
  room: number;
  /** What would use up tries if she went on now. */
  offered: SelectedPhoto[];
  /** From her choice until it needs her again, or the next page has opened. */
  isUnderWay: boolean;
  choose(files: File[]): void;
  /** Without the files that were refused. */
  goOn(): void;
}

/** She has only chosen files, or has seen what is wrong with them and asked to go on. */
type Wish = "chose" | "confirmed";

function forgetRefused(): void {
  const draft = currentDraft();
  forgetPhotos(draft.photos.filter((photo) => isRefused(photo, draft)));
}

/** Back may bring this page out of the browser's memory, still showing its upload. */
function reloadWhenRestored(): () => void {
  const reload = ({ persisted }: PageTransitionEvent) => persisted && location.reload();
  addEventListener("pageshow", reload);
  return () => removeEventListener("pageshow", reload);
}

export function useFreeTry(roomAtLoad: number): FreeTry {
  const draft = useDraft();
  const selection = useSelection();
  const [wish, setWish] = useState<Wish | null>(null);
  const [isLeaving, setIsLeaving] = useState(false);
  const upload = useBatchUpload((firstId) => {
    setIsLeaving(true);
    // A whole page load, since the header and the cache know nothing of the new guest.
    reloadAt(withCoupon(`/processing/${firstId}`, readLandingCoupon()));
  });
  useProposals(draft);
  useEffect(reloadWhenRestored, []);

  const { photos, transfers } = draft;
  const hasPhotos = photos.length > 0;
  const allowances = useAllowances({ enabled: hasPhotos && !draft.isVisitor });
  const room = allowances.data?.ai.remaining ?? roomAtLoad;
  const offered = photos.filter(
    (photo) =>
      !photo.isHeldBack && !isRefused(photo, draft) && !transfers[photo.id]?.mayHaveArrived,
  );
  const isOffered = (photo: SelectedPhoto): boolean => offered.includes(photo);

  const cannotGoOn =
    countPhotos(offered) > room ||
    withFailedLook(draft).some(isOffered) ||
    photos.some((photo) => isRefused(photo, draft));
  const mayBeUnwanted =
    selection.refused.length > 0 || photos.some((photo) => isDuplicate(photo, photos));
  if (wish && hasPhotos && (cannotGoOn || (wish === "chose" && mayBeUnwanted))) setWish(null);

  const isWanted = wish !== null && hasPhotos;
  const isReady = !selection.isReading && !waitingForLook(draft).some(isOffered);
  useTimeout(
    () => {
      setWish(null);
      upload.start();
    },
    isWanted && isReady ? 0 : null,
  );

  return {
    draft,
    selection,
    upload,
    room,
    offered,
    isUnderWay: isWanted || selection.isReading || upload.isPending || draft.isSending || isLeaving,
    choose(files) {
      forgetRefused();
      // Beside earlier photos, she says herself when the choice is complete.
      if (currentDraft().photos.length === 0) setWish("chose");
      void selection.add(files);
    },
    goOn() {
      forgetRefused();
      lookAgain();
      setWish("confirmed");
    },
  };
}
